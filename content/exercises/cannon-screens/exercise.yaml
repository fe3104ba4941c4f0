rule: findScreens
lesson: banqi/cannon
record: game=banqi&board=----/-k--/----/-P--/----/-C--/----/----&turn=red
free: [board, turn]
cases:
  - board=Cp--/----/----/----/----/----/----/----&moves=a8-b8
  - board=C-p-/----/----/----/----/----/----/----&moves=a8-c8
  - board=CPk-/----/----/----/----/----/----/----&moves=a8-c8
  - board=CXk-/----/----/----/----/----/----/----&moves=a8-c8
  - board=CPpk/----/----/----/----/----/----/----&moves=a8-d8
  - board=k-nC/----/---X/----/---g/---p/----/---r
  - board=g---/----/P---/----/----/n---/----/C-pk
  - board=Rc-P/-p--/-N--/-K--/----/----/----/----&turn=black
  - board=C---/-p--/----/----/----/----/----/----&moves=a8-b7
