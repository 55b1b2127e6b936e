## Why something was refused at a seat

trouble-not-a-player = Only a player may do that.
trouble-not-captain = Only the side’s captain may do that.
trouble-not-umpire = Only the umpire may do that.
trouble-not-yours = That is not yours to do.
trouble-seat-empty = Nobody has that seat.
trouble-last-player = A side’s last player cannot leave. Hand the seat on by a link, or resign.
trouble-umpire-or-player = Whoever begins a battle with an umpire is that umpire, and takes no side.
trouble-no-such-proposal = That is no longer proposed.
trouble-no-such-dispute = That dispute is already closed.
trouble-already-disputed = Your side already has a dispute that awaits an answer.
trouble-not-paused = The battle is not paused.
trouble-not-over = The battle is not over.
trouble-not-abandoned = They have not been away for long enough.
trouble-unknown-zone = The server does not know that time zone.
trouble-bad-time = That time is past, or too far off.
trouble-bad-text = That text is empty or too long, or has an unseen control character.
trouble-used-up = This battle allows no more of those.
