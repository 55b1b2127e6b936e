## One roll, thrown again

proof-faces = Dice
proof-read = read as { $values }
proof-modifiers = Terms
proof-total = Total
proof-enough = which is enough
proof-short = which is not enough
proof-rule = Rule
proof-address = Address
proof-open-key = Open key
proof-sealed-key = Sealed key
proof-waiting = It is revealed when the battle ends, and this roll is checked then.
proof-again = Thrown again
proof-same = The same
proof-differs = Not the same
proof-making = What the key is made of
proof-battle = Battle
proof-opening = Opening
proof-share = The server's number
proof-nonce = { $side ->
    [blue] Blue's number
   *[red] Red's number
}
review-rolls = Rolls
review-roll = Roll { $number }: { $faces }
