# A campaign's chronicle and standings. Names come from its file, so none is inflected.

campaign-outset = Перед началом
campaign-turn = Ход { $turn }
campaign-round = Тур { $turn }
campaign-standings = Положение сторон
campaign-standing = { $rank }. { $faction }: очков { $points }, пунктов { $places }; побед { $won }, ничьих { $drawn }, поражений { $lost }.
campaign-standing-league = { $rank }. { $faction }: очков { $points }; побед { $won }, ничьих { $drawn }, поражений { $lost }; разница потерь { $margin }.
campaign-standing-allied = Вместе с союзниками: { $total }.
campaign-at-place = { $name }
campaign-at-road = дорога { $name }
campaign-at-fixture = { $name }
campaign-seat = { $faction }, игрок { $player }
campaign-man = Воин { $number }
campaign-force =
    { $others ->
        [0] { $first }
       *[other] { $first } и ещё { $others }
    }
campaign-ruled = Решение координатора: { $by }.
campaign-explained = Причина: { $reason }
campaign-seat-taken = { $seat }: командование принимает { $name }.
campaign-seat-bot = { $seat }: командование принимает бот.
campaign-seat-vacant = { $seat }: место свободно.
campaign-missed = { $seat }: приказов не поступило.
campaign-held-over = Сражение { $battle } ({ $site }) не окончено; остальные продолжают поход.
campaign-rolled-right-of-way = { $faction }: бросок за право прохода — { $faces }.
campaign-rolled-precedence = { $faction }: бросок за старшинство — { $faces }.
campaign-rolled-escape = { $faction }: бросок на отрыв — { $faces }, нужно { $needs }.
campaign-rolled-recovery = { $unit }: бросок за раненых — { $faces }, нужно { $needs }.
campaign-marched = { $faction }: { $force }, марш { $from } — { $to }.
campaign-bluffed = { $faction }: ложный отряд идёт в пункт { $to }.
campaign-turned-back = { $faction }: дорога занята, поход отменён ({ $force }; { $at }).
campaign-exposed = { $faction }: отряд в пункте { $at } оказался ложным.
campaign-escaped = { $faction }: отряд уклоняется от боя и уходит, марш { $from } — { $to }.
campaign-caught = { $faction }: уклониться от боя в пункте { $at } не удаётся.
campaign-stood-by = { $faction }: отряд в пункте { $at } ждёт исхода чужого боя.
campaign-met = Сражение { $battle } ({ $site }): { $blue } — { $red }.
campaign-attacked = Сражение { $battle } ({ $site }). В наступлении: { $blue }; в обороне: { $red }.
campaign-drew-up = { $faction } на поле: отрядов { $units }, фигур { $figures }.
campaign-won = Сражение { $battle } ({ $site }). Победа: { $faction }.
campaign-drawn = Сражение { $battle } ({ $site }). Ничья.
campaign-decided =
    { $source ->
        [bots] { $result } Его разыграли боты.
        [adjudication] { $result } Исход присудил координатор.
        [table] { $result } Оно сыграно на настоящем столе.
       *[record] { $result }
    }
campaign-overturned = Исход сражения { $battle } ({ $site }) пересмотрен.
campaign-restored = { $unit }: возвращено фигур — { $figures }.
campaign-discharged = { $unit }: отозвано лишнее пополнение — { $figures }.
campaign-losses = { $faction }, потери: { $units }.
campaign-returns = { $faction }, вернулись в строй: { $units }.
campaign-replacements = { $faction }, пополнение: { $units }.
campaign-baptisms = { $faction }, впервые под огнём или под ядрами: { $units }.
campaign-classes = { $faction }, новый класс: { $units }.
campaign-spirits = { $faction }, новый боевой дух: { $units }.
campaign-fought = { $unit } в сражении { $battle }: убито { $killed }, ранено { $wounded }, в плену { $captured }, осталось { $left }.
campaign-befell =
    { $fate ->
        [killed] { $name } убит в сражении { $battle }.
        [captured] { $name } взят в плен в сражении { $battle }.
        [wounded] { $name } ранен в сражении { $battle }.
       *[unhurt] { $name } вышел невредимым из сражения { $battle }.
    }
campaign-fell = { $name } ({ $unit }): { $fate }.
campaign-baptism-none = { $unit }: под огнём ещё не были.
campaign-baptism-fire = { $unit }: впервые под огнём.
campaign-baptism-artillery = { $unit }: впервые под огнём артиллерии.
campaign-regraded = { $unit }: теперь класс { $class }, храбрость { $courage }.
campaign-regraded-spirit = { $unit }: теперь боевой дух { $courage }.
campaign-fell-back = { $faction }: отход в пункт { $to }.
campaign-cut-out = { $faction }: пути отхода нет, отряд прорывается в пункт { $to }.
campaign-advanced = { $faction }: отряд продолжает марш в пункт { $to }.
campaign-taken = { $at } переходит в другие руки: { $faction }.
campaign-unheld = Пункт { $at } не занят никем.
campaign-scored = { $faction }: +{ $points } за занятые пункты.
campaign-general-back = { $name } возвращается в строй.
campaign-recovered = { $unit }: вернулось раненых — { $figures }.
campaign-reinforced = { $unit }: пополнение — { $figures }.
campaign-arrived = В пункт { $at } прибывает подкрепление: { $unit }.
campaign-ended-last-turn = Последний ход сыгран. Первое место: { $winners }.
campaign-ended-no-enemy-left = Противников в поле не осталось. Первое место: { $winners }.
campaign-ended-ruling = Координатор завершает кампанию. Первое место: { $winners }.
campaign-corrected = Поправка. { $what }
campaign-put = { $unit }: теперь в пункте { $at }.
campaign-taken-off = { $unit }: снято с карты.
campaign-strength = { $unit }: в строю { $figures }, ранено { $wounded }, убито { $killed }, в плену { $captured }.
campaign-experience = { $unit }: опыт { $experience }.
campaign-command = { $unit }: теперь командует { $seat }.
campaign-points = { $faction }: очки { $by }.
campaign-last-turn = Последним будет ход { $turn }.
campaign-called-off = Сражение { $battle } отменено.

## The headings of its spreadsheets

campaign-bot = Бот
campaign-column-rank = Место
campaign-column-faction = Сторона
campaign-column-players = Игроки
campaign-column-player = Игрок
campaign-column-points = Очки
campaign-column-total = С союзниками
campaign-column-won = Победы
campaign-column-drawn = Ничьи
campaign-column-lost = Поражения
campaign-column-margin = Разница потерь
campaign-column-places = Занято пунктов
campaign-column-unit = Название
campaign-column-type = Тип
campaign-column-place = Где
campaign-column-figures = В строю
campaign-column-wounded = Ранено
campaign-column-killed = Убито
campaign-column-captured = В плену
campaign-column-listed = В начале
campaign-column-joined = Пополнение
campaign-column-experience = Опыт
campaign-column-spirit = Боевой дух
campaign-column-class = Класс
campaign-column-courage = Храбрость
campaign-column-baptism = Боевое крещение
