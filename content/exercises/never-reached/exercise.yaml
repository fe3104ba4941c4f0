rule: whoWins
lesson: duel/who-wins
record: game=duel&moves=draw
fault:
  from: |
    if (player > 21 && computer > 21) {
      return 'push';
    }
    if (player > 21) {
      return 'lose';
    }
  to: |
    if (player > 21) {
      return 'lose';
    }
    if (player > 21 && computer > 21) {
      return 'push';
    }
  culprit: if (
cases:
  - cards=K,K,9,9&moves=draw,draw,compare
  - cards=K,K,9,10&moves=draw,draw,compare
  - cards=K,K,10,9&moves=draw,draw,compare
  - cards=K,K,9,8&moves=draw,draw,compare
  - cards=K,K,8,9&moves=draw,draw,compare
  - cards=K,K,8,8&moves=draw,draw,compare
  - cards=K,K,8,7&moves=draw,draw,compare
  - cards=K,K,7,8&moves=draw,draw,compare
