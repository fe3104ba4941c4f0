# With "gambling: no" in site.yaml, each phrase on the left is shown as the one on the right.
# The longest phrase that fits is used, and a capital letter carries over.
casino: classic
common casino rules: common rules
chips: points
chip: point
money: points
broke: out
bet: point value
bets: point values
betting: setting points
least bet: lowest value
add to the bet: add points
set the bet to: will play for
may bet: may set points
yet to bet: yet to set points
can still bet: can still play for
players bet: players set points
you bet: you play for
that bet is in: those points are set
the bets are in: the points are set
'bet {amount}': 'play for {amount}'
'bet {bet}': 'playing for {bet}'
choose a bet: choose how many points to play for
'chips, bets and counts': points and counts
bets come before: points are set before
there are bets: it is played for points
a bet of: a hand worth
