"""Pixel art, a letter a pixel.

In a portrait, c is the crown, s skin, e an eye, h hair, b a beard, r the robe, t its trim, m lips.
"""

from collections.abc import Sequence

Picture = tuple[str, ...]


def _side_by_side(sheet: str, names: Sequence[str]) -> dict[str, Picture]:
    rows = [line.split() for line in sheet.strip().splitlines()]
    return dict(zip(names, zip(*rows, strict=True), strict=True))


PORTRAITS = [
    _side_by_side(sheet, "KQJ")
    for sheet in (
        """
        c.c.c.c.c  ..c.c.c..  ......tt.
        cctctctcc  ..cctcc..  ..rrrrt..
        ccccccccc  .hccccch.  .rrrrrrr.
        .bsssssb.  hhssssshh  .ccccccc.
        .bsesesb.  hhseseshh  .hsesesh.
        .bsssssb.  hhssssshh  .hsssssh.
        .bbbbbbb.  hhssmsshh  .hssmssh.
        .bbsssbb.  hh.sss.hh  ...sss...
        rrbbbbbrr  hrrsssrrh  .rrcccrr.
        rrtbbbtrr  rrrcscrrr  rrtrcrtrr
        rrttbttrr  rrttcttrr  rrtrrrtrr
        rcrtctrcr  rrrtttrrr  rrtrcrtrr
        rrrtctrrr  rcrrtrrcr  rrtrrrtrr
        rrrtctrrr  rrrrtrrrr  ccccccccc
        """,
        """
        c.c.c.c  .c.c.c.  .....tt
        ccccccc  .cctcc.  .rrrrt.
        .sssss.  hsssssh  rrrrrrr
        .seses.  hsesesh  hsesesh
        .sssss.  hsssssh  hsssssh
        .bbsbb.  hssmssh  .ssmss.
        .bbbbb.  hhssshh  ..sss..
        rrbbbrr  rrcscrr  rrcccrr
        rrtbtrr  rrtctrr  rtrrrtr
        rrtctrr  rrrtrrr  rtrcrtr
        """,
        """
        c.c.c  .c.c.  ...tt
        ccccc  .ccc.  rrrr.
        seses  heseh  heseh
        sssss  hsssh  .sss.
        bbbbb  hsmsh  .sms.
        rbbbr  hrsrh  rcccr
        rtbtr  rrcrr  rtrtr
        rtctr  rrtrr  rtrtr
        """,
        """
        c.c  .c.  ..t
        ccc  ccc  rrr
        sss  hsh  sss
        bbb  hmh  .s.
        rbr  rsr  rcr
        rcr  rtr  rtr
        """,
    )
]
"""The face cards' portraits in each size, largest first."""
SUITS = [
    _side_by_side(sheet, "shdc")
    for sheet in (
        """
        ...#...  .##.##.  ...#...  ..###..
        ..###..  #######  ..###..  ..###..
        .#####.  #######  .#####.  ##.#.##
        #######  #######  #######  #######
        #######  .#####.  .#####.  ##.#.##
        .#.#.#.  ..###..  ..###..  ...#...
        ..###..  ...#...  ...#...  ..###..
        """,
        """
        ..#..  ##.##  ..#..  .###.
        .###.  #####  .###.  .###.
        #####  #####  #####  #####
        #####  .###.  .###.  ##.##
        ..#..  ..#..  ..#..  ..#..
        """,
    )
]
CUP = (
    "..#########..",
    "###########c#",
    "#.########c.#",
    "#.########c.#",
    ".#########c#.",
    "...######c...",
    "....####c....",
    "......#......",
    "......#......",
    "....####c....",
    "...ccccccc...",
)
TROPHIES = _side_by_side(
    """
    .ttttttttt...  ......c......  ........s....  ....#####....  ......n......  .....c.c.....  ....#####....
    .sssssssst...  .....#.c.....  ......s.s.s..  ..##ccccc##..  .....nnn.....  ....c...c....  ..##..s..##..
    .ssssssssttt.  .....##c.....  .......sss...  .##c#####c##.  .....n.n.....  ...ww...ww...  .#c..sss..c#.
    .sssssssst..t  ....####c....  sss..ssstsss.  .#c##ccc##c#.  nnnnn...nnnnn  ..wwww.wwww..  #c....s....c#
    .sssssssst..t  ...######c...  ..ssss.sss...  #c###c#####c#  .nn.......nn.  .wwcww.wwcww.  #...........#
    .sssssssst..t  ...######c...  ...s..s.s.s..  #c###ccc###c#  ...n.....n...  wwcwww.wwwcww  #...........#
    .ssssssssttt.  ...######c...  ...s....s....  #c#####c###c#  ...n..n..n...  wwcwww.wwwcww  #c.........c#
    .sssssssst...  ..########c..  ..ss.........  .#c##ccc##c#.  ..n..n.n..n..  wwwwww.wwwwww  .#c.......c#.
    .sssssssst...  .##########c.  sss..........  .##c#####c##.  ..nnn...nnn..  .wwww...wwww.  ..##c...c##..
    .sssssssst...  .ccccccccccc.  ...ttt.......  ..##ccccc##..  .nn.......nn.  ..ww.....ww..  ....#####....
    ..ttttttt....  ......#......  .wwwwwwwwwww.  ....#####....  ...ttttttt...  ...ccccccc...  ...wwwwwww...
    """,  # noqa: E501
    ("kitchen", "riverboat", "saloon", "pier", "downtown", "cantina", "penthouse"),
)
LETTERS = _side_by_side(
    """
    .#. ##. .## ##. ### .## ### ..# #.# #.. #..# .#. ##. .## ### #.# #...# #.# # . ...
    #.# #.# #.. #.# #.. #.. .#. ..# #.# #.. ##.# #.# #.# #.. .#. #.# #...# #.# # . ...
    ### ##. #.. #.# ##. #.# .#. ..# ##. #.. #.## #.# ##. .#. .#. #.# #.#.# .#. # . ###
    #.# #.# #.. #.# #.. #.# .#. #.# #.# #.. #..# #.# #.# ..# .#. #.# ##.## .#. . . ...
    #.# ##. .## ##. ### .## ### .#. #.# ### #..# .#. #.# ##. .#. ### #...# .#. # . ...
    """,
    "ABCDEGIJKLNORSTUWY! -",
)


def scaled(picture: Picture, width: int, height: int) -> Picture:
    def nearest(place: int, new: int, old: int) -> int:
        return (2 * place + 1) * old // (2 * new)

    rows = (picture[nearest(y, height, len(picture))] for y in range(height))
    return tuple("".join(row[nearest(x, width, len(row))] for x in range(width)) for row in rows)


def lettered(text: str) -> Picture:
    return tuple(".".join(LETTERS[letter][y] for letter in text) for y in range(5))
