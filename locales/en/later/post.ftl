# Emails and posts to the club's channel. Only the server says these.

# As strftime reads it.
post-time-format = %-d %B, %H:%M %Z
post-umpire = Umpire
post-stop = To stop these emails:
post-confirm-subject = confirm your address
post-confirm = Somebody asked for this address to be told about a battle on Tinfield. If it was you, open the link below within two days. If not, do nothing: no notice is sent to an address that is not confirmed.
post-joined-subject =
    { $role ->
        [umpire] both sides have joined
       *[player] the enemy has joined
    }
post-joined =
    { $role ->
        [umpire] Both sides have taken their seats.
       *[player] The enemy has taken his seat.
    }
post-cycle =
    { $cycle ->
        [0] deployment
       *[other] cycle { $cycle }
    }
post-orders-subject = your turn
post-orders = Your orders for { post-cycle } are awaited.
post-orders-by-subject = your turn
post-orders-by = Your orders for { post-cycle } are due by { $deadline }.
post-deadline-subject = the deadline is near
post-deadline = Time for { post-cycle } runs out on { $deadline }. Your saved draft will then be played.
post-proposal-subject = the enemy has a proposal
post-proposal =
    The enemy proposes { $kind ->
        [draw] a draw
        [pause] a pause
        [adjourn] to adjourn
        [resume] to resume
        [clock] another clock
        [umpire] to invite an umpire
       *[rematch] a rematch
    }, and awaits your answer.
post-dispute-subject = a dispute
post-dispute =
    { $role ->
        [umpire] A player has raised a dispute, and awaits your answer.
       *[player] A dispute has been raised.
    }
post-won-subject = the battle is over
post-won = Victory: { $winner }, { $ending }.
post-drawn-subject = the battle is over
post-drawn = The battle is drawn, { $ending }.
