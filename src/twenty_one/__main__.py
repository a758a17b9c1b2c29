from twenty_one.cli import main

main()
