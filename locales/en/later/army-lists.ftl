### What the server says of an army list, and the words of its templates.

## Where a remark belongs

list-in-sheet = sheet “{ $sheet }”
list-in-row = row { $row }
list-in-rows = rows { $rows }
list-in-column = column { $column }
list-in-headed-column = column { $column } ({ $heading })
list-more = There are { $count } more, which will be shown once these are mended.

## The file

list-too-large = The file is larger than { $most } MB. Save the list’s own sheet as CSV, without pictures or other sheets.
list-empty = There is nothing in it.
list-not-a-list = This is neither a text nor an .xlsx workbook. Save the list as CSV or .xlsx, or paste its cells.
list-old-workbook = This is an old Office file, such as .xls, or a workbook with a password. Save it as .xlsx without a password, or as CSV.
list-other-workbook = This is in { $format } format. Save it as .xlsx or CSV, or paste its cells.
list-damaged = This workbook is damaged or cut short. Open it in a spreadsheet and save it again.
list-unpacks = This workbook unpacks to more than { $most } MB. Copy the list into a new one, or save it as CSV.
list-too-many-sheets = This workbook has more than { $most } sheets. Save the list’s own sheet as CSV.
list-too-many-cells = It uses more than { $most } cells. Copy the list alone into a new file.
list-too-many-rows = It has more than { $most } rows. Copy the list alone into a new file.
list-too-many-headings = The headings are given again too often. Keep one row of them.
list-several-sheets = Several sheets have a list: { $sheets }. Choose one.
list-no-such-sheet = No sheet called “{ $sheet }” has a list.
list-other-sheet = The sheet “{ $sheet }” was left out.
list-encoding = The file does not name its encoding, and was read as { $encoding }. If the names look wrong, save it as “CSV UTF-8”.
list-broken-text = The file is in { $encoding }, but some of this row is not. Type it again, and save the file as “CSV UTF-8”.
list-control-character = This row has an unseen control character in it. Type it again.
list-open-quote = A quotation mark opens here, and takes in the rows after it. Close it or remove it.
list-which-book = These types are in both rulebooks. Say which is meant, or add a column that only one has: Class or Weapon.
list-no-units = There are headings, but no units under them.
list-too-many-units = An army has at most { $most } units, generals included. Split the list.
list-too-many-figures = The list has { $figures } figures, and an army has at most { $most }.

## The headings

list-no-header = No row of headings was found; the file begins “{ $text }”. Put a row such as Name, Type, Figures above the units, with a cell for each.
list-no-type-column = No column is headed Type. Add one that says what each unit is.
list-doubtful-column = Did you mean “{ $meant }”? Head the column so or, if it is something else, remove it.
list-column-twice = This heading means the same as that of column { $first }. Rename or remove one of them.
list-unknown-column = This column was left out: this rulebook’s units have nothing of that name.
list-no-heading = This was left out, as its column has no heading.
list-long-row = “{ $text }” is beyond the last heading. If a name has the separator in it, put the name in "quotation marks".

## Rows that are not units

list-title = “{ $text }” is above the headings, and was taken for a title.
list-unit-above-header = “{ $text }” looks like a unit, but is above the headings. Move the headings to the top.
list-header-again = The headings come again here, and hold for the rows below.
list-total = “{ $text }” was taken for a total, and left out.
list-caption = “{ $text }” was left out, as it has no type. If it is a unit, give it one; if it heads a brigade, use a Brigade column.

## Cells

list-default = { $heading } is not given, so it is “{ $value }”.
list-read-as = “{ $text }” was read as “{ $value }”.
list-look-alike = A Cyrillic letter was read as the Latin one that it looks like: А as A, В as B, С as C, Е as E.
list-formula = A formula was read as the result that was saved with it.
list-merged = A merged cell was read as the same for each of its rows.
list-number-as-date = The cell is shown as a date, and was read as the number in it, { $text }.
list-name-like-a-date = “{ $text }” looks like a date. If a spreadsheet made it of a name such as 1/27, format the column as text and type it again.
list-garbled = “{ $text }” may be “{ $meant }”, garbled by an earlier saving.
list-lost-letters = “{ $text }” seems to have lost letters when it was saved. Save the original as .xlsx or “CSV UTF-8”.
list-not-for-its-type = This was left out: a unit of type “{ $kind }” has none.
list-date = The spreadsheet has turned this into the date { $text }. Format the column as text, and type it again.
list-error = The formula gives { $text }. Mend it, or type the value.
list-uncalculated = This formula was saved without its result. Open the file in a spreadsheet and save it again, or type the value.
list-ditto = If { $text } means “as above”, write that out.
list-long-name = A name has at most { $most } characters.
list-not-a-number = “{ $text }” is not a whole number. Write one number alone.
list-out-of-range = It must be from { $least } to { $most }, not { $text }.
list-yes-or-no = “{ $text }” is neither yes nor no. Write one of those, or leave it blank.
list-misspelt = “{ $text }” is not known. Did you mean “{ $meant }”?
list-ambiguous = “{ $text }” may be any of these, so write which: { $all }.
list-unknown-word = “{ $text }” is not known. Write one of: { $all }.
list-no-type = The type is missing. Write one of: { $all }.
list-other-book = “{ $text }” is a type of the other rulebook. A list is all of one period.
list-class = “{ $text }” is no class. Write one Latin letter, from A for the best to F.
list-calibre = There is no { $number }-pounder. Write the nearest of { $all }.
list-calibre-without-guns = Only artillery has a calibre. Change the type, or clear this cell.
list-formation = This type is never in that formation. Write one of: { $all }.
list-how-many = Say under Figures how many men it has.
list-only-foot = Only foot carry pikes or pavises. Change this, or the type.
list-crew = An engine’s crew have no other weapon that shoots. Give them knives or swords.
list-sidearm = A sidearm is neither a pike nor a weapon that shoots. Write a sword, for instance.
list-lone-banner = One man cannot be both leader and banner bearer. Clear this cell.

## Between rows

list-same-name = The unit in row { $row } has the same name. Both were kept.
list-two-commanders = The army has its commander in row { $row } already. Keep one.
list-brigadier = No general in the list leads “{ $text }”, so it is given a brigadier of that name.
list-no-general = No brigade or general is given, so the unit has none.
list-general-over-brigade = The brigade was left out, as the unit’s general is named.
list-which-general = “{ $text }” may be any of several generals. Give each his own name and brigade.
list-no-such-general = No general in the list is called “{ $text }”. Add a row for him, or clear this cell.
list-outranks = “{ $text }” must outrank a general to command him. Give him a higher Rank.

## Headings and words, which are both written and understood

list-yes = yes
list-no = no
list-baptism-none = none
list-baptism-fire = musket fire
list-baptism-artillery = artillery fire
list-sheet-army = Army
list-sheet-guide = Guide
list-column-id = Id
list-column-name = Name
list-column-type = Type
list-column-figures = Figures
list-column-formation = Formation
list-column-class = Class
list-column-courage = Courage
list-column-calibre = Calibre
list-column-baptism = Baptism
list-column-brigade = Brigade
list-column-general = General
list-column-rank = Rank
list-column-rating = Rating
list-column-nation = Nation
list-column-order = Order
list-column-ranks = Ranks
list-column-spirit = Spirit
list-column-weapon = Weapon
list-column-sidearm = Sidearm
list-column-shield = Shield
list-column-pavise = Pavise
list-column-knight = Knight
list-column-commander = Commander
list-column-leader = Leader
list-column-banner = Banner

## A template’s guide

list-guide-id = What a scenario’s file calls it. It is made from the name if blank.
list-guide-name = What the table calls it.
list-guide-type = Every unit needs one.
list-guide-figures = If blank: 12 on foot and otherwise 4. At most 120.
list-guide-formation = How it starts. If blank: the first that its type has.
list-guide-class = From A for the best to F. If blank: C.
list-guide-courage = What it adds to morale dice. If blank: by class.
list-guide-calibre = Of artillery: 3, 4, 6, 8, 9 or 12 pounds. If blank: 6.
list-guide-baptism = The worst fire that it has known. If blank: artillery fire.
list-guide-brigade = Units of one brigade share a general: the one who has that brigade here or, if none has, a new one.
list-guide-general = The name of its general or, for a general, of his superior.
list-guide-rank = Of a general. If blank: the lowest.
list-guide-rating = Of a general. If blank: ordinary.
list-guide-nation = Of a general: it decides his initiative.
list-guide-order = What a general starts under in a battle with the rules of command. If blank: attack.
list-guide-ranks = How deep it stands. If blank: 1.
list-guide-spirit = From 2 for a levy to 6 for knights. If blank: 4.
list-guide-weapon = If blank: a sword.
list-guide-sidearm = What it takes up when it changes weapon. If blank: a sword for pikes and shooters.
list-guide-shield = Its men have shields.
list-guide-pavise = Its shields are man-high. Only foot have them.
list-guide-knight = Its men are knights.
list-guide-commander = Its leader commands the army. At most one unit.
list-guide-leader = The name of the man who leads it.
list-guide-banner = The name of the man who bears its banner.
medieval-list-guide-figures = Its men, its wagons or the crew of its engine. Every unit needs it.
