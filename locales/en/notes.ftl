### The record's notes and the names of its steps. The browser and the command line both read this file.
###
### { "matter": "paused" } is note-paused, which is the $what of note-by or, with a reason, note-because.
### $seat is note-seat, and $time an instant or "none".

note-by = { $what } ({ $who })
note-because = { $what } { $who }: “{ $reason }”
note-umpire = The umpire
note-seat =
    { $place ->
        [1] { $army }
       *[other] { $army }, seat { $place }
    }
note-late = Time ran out for one army: { $army }.

note-paused = Play is paused.
note-resumed = Play goes on.
note-adjourned =
    { $time ->
        [none] Play is adjourned.
       *[other] Play is adjourned until { $time }.
    }
note-deadline =
    { $time ->
        [none] These orders have no deadline.
       *[other] These orders are due by { $time }.
    }
note-extended = The deadline passed while the server was down, and is now { $time }.
note-clock =
    { $kind ->
        [minutes] The clock is changed to { $minutes } min a cycle.
        [daily] The clock is changed to a cycle a day, at { $time } ({ $zone }).
       *[none] The clock is taken away.
    }
note-forced = The cycle is resolved without waiting.
note-reassigned = A seat is emptied for another player: { $seat }.
note-seated = A substitute has sat down: { $seat }.
note-promoted = An army has a new captain: { $seat }.
note-assigned = An army’s troops are dealt out anew: { $seat }.
note-umpire-invited = An umpire is invited.
note-umpire-seated = An umpire has taken his seat.
note-tickets-revoked = The spectators are shown out.
note-disputed = Something is disputed.
note-answered = The dispute is answered.
note-dropped = The dispute is dropped.
note-lot = A lot is cast among { $outcomes }.
note-drawn = The lot falls on { $outcome }.

step-ruling =
    { $cycle ->
        [0] Ruling { $number }, at deployment
       *[other] Ruling { $number }, before cycle { $cycle }
    }
step-rewind = Rewind
step-restore = Restored from a backup
step-try = { $title }, try { $number }
step-undone = { $title } (undone)
