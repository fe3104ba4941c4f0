rule: settleSeat
lesson: blackjack/paying
record: game=blackjack&table=pocket&moves=deal
fault:
  from: chips = addChips(chips, paid);
  to: |
    if (isNatural(dealer, options)) {
      chips -= hand.bet;
    }
    chips = addChips(chips, paid);
  culprit: isNatural | chips -=
cases:
  - cards=10,A,9,K&moves=deal
  - cards=A,A,K,K&moves=deal
  - bothNaturals=push&cards=A,A,K,K&moves=deal
  - cards=A,9,K,9&moves=deal
