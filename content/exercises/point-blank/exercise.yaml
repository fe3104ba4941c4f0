rule: classifyMove
lesson: banqi/cannon
record: game=banqi&board=----/-k--/----/-P--/----/-C--/----/----&turn=red
free: [board, turn]
fault:
  from: |
    if (screens === 0) {
      return 'noScreen';
    }
    if (screens > 1) {
      return 'twoScreens';
    }
    return 'jump';
  to: |
    if (screens > 1) {
      return 'twoScreens';
    }
    if (screens === 1) {
      return 'jump';
    }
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
