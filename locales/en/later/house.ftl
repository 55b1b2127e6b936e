### House rules: the editor's panel, and the differences that both players see.

house-rule = Rule
house-standard = Book
house-here = Here
house-no-differences = Every value is the same as the book’s.
house-lead = Change any figure of the book, or add a kind of terrain. Both players see the differences before they join.
house-terrain = Kinds of terrain
house-tables = The book’s tables
house-search = Find a value
house-none-found = No value has these words.
house-changed = { $count } changed
house-was = book: { $value }
house-range = A number from { $least } to { $most }
house-range-whole = A whole number from { $least } to { $most }
house-others = Other values from the file
house-remove = Remove { $key }
house-clear = Remove all house rules
house-kind-new = The name of a new kind of terrain
house-kind-example = Sunken road
house-kind-add = Add a kind
house-kind-which = The kind to change
house-kind-draw = Draw it on the map from the Ground panel.
house-kind-name-en = Name in English
house-kind-name-ru = Name in Russian
house-kind-restore = Restore the book’s
house-kind-remove = Remove this kind
