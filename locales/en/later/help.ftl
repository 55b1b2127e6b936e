## The keys and gestures of the table

help =
    .drag = Drag a unit — Move it; drop it on an enemy to attack
    .handles = Round handles — Set its facing; add a waypoint
    .shift = Shift with a click or drag — Select several; on open ground, add a waypoint
    .look = Drag the map, wheel, pinch — Pan and zoom (also +, − and 0)
    .next = N, Shift+N — Next or previous unit
    .brigade = B — Select the brigade; again for the command above
    .advance = A; L; W — Advance one move; draw up in line abreast; add a waypoint
    .odds = T, Shift+T — The odds against the next or previous enemy
    .arrows = Arrows, Q, E — Move and turn the selection (Shift goes farther)
    .strike = Delete — Take back the selection’s new orders
    .undo = Ctrl+Z, Ctrl+Y — Undo, redo
    .ruler = R; V; X — Ruler; dead ground; the enemy’s reach
    .closer = Z, double click; M — Look closely at a unit; at the next melee
    .mark = P — Ping the map for the others; W begins an arrow, Enter sends
    .play = Space — Replay the last cycle, or pause
    .escape = Esc — Put down what is in hand
    .commit = Ctrl+Enter — Commit
