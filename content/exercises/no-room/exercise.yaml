rule: dealCard
lesson: blackjack/four-seats
record: game=blackjack&table=party&moves=deal,deal
free: [seats]
fault:
  from: for (let seat = 0; seat < table.seats.length; seat++) {
  to: |
    const room = 4; // Hands on the table, the dealer's too.
    const seats = Math.min(table.seats.length, room - 1);
    for (let seat = 0; seat < seats; seat++) {
  culprit: room
cases:
  - seats=4&moves=deal,deal,deal,deal
  - seats=3&moves=deal,deal,deal
  - seats=1&moves=deal
