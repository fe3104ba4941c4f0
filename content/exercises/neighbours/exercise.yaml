rule: areNeighbours
lesson: banqi/flip-or-step
record: game=banqi&board=----/----/----/---R/----/-p--/----/----&turn=red&moves=d5-c5
cases:
  - moves=d5-a4
  - moves=d5-c4
  - moves=d5-c6
  - moves=d5-b5
  - moves=d5-d3
  - moves=d5-b6
  - moves=d5-d6
