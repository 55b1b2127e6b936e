### Слова игры: журнал цикла, причины отказов и названия. Как строятся ключи и аргументы, описано
### в начале en/game.ftl.
###
### Название отряда может быть любого рода и числа и не склоняется. Поэтому оно стоит перед
### двоеточием, после тире или в кавычках за словом «отряд».

## События

event-rolled = { $unit }, { $roll }: { $terms }.
event-rolled-by = { $unit }, { $man }, { $roll }: { $terms }.
event-rolled-at = { $unit }, { $man } (противник — { $foe }), { $roll }: { $terms }.
event-moved = { $unit }: передвижение.
event-formed =
    { $unit }: { $formation ->
        [line] отряд развернулся в линию
        [column] отряд построился в колонну
        [march-column] отряд построился в походную колонну
        [square] отряд свернулся в каре
        [garrison] застройка занята
        [open] отряд рассыпался в цепь
        [formed] отряд построился
        [crowd] отряд сбился в толпу
        [scattered] отряд рассеялся
        [assembled] орудие собрано
        [dismantled] орудие разобрано
        [limbered] орудия взяты на передки
       *[unlimbered] орудия сняты с передков
    }.
event-cut-short = { $unit }: приказ выполнить нельзя. { $bar }
event-arrived = { $unit }: прибытие на поле боя.
event-saved = Отряд «{ $unit }» благополучно покидает поле боя.
event-sighted =
    { $marker ->
        [none] В поле зрения — { $unit }.
       *[other] Фишка { $marker } раскрыта: это { $unit }.
    }
event-hidden =
    { $marker ->
        [none] { $unit }: вне поля зрения.
       *[other] { $unit }: вне поля зрения, теперь это фишка { $marker }.
    }
event-marker-appeared = Там кто-то есть: фишка { $marker }.
event-marker-moved = Фишка { $marker } передвигается.
event-marker-split = Фишка { $marker } разделяется на фишки { $into }.
event-marker-left = Фишка { $marker } покидает поле боя.
event-dummy-exposed = Фишка { $marker } оказалась фальшивой и снята со стола.
event-charged =
    Отряд «{ $unit }» атакует отряд «{ $target }» (до него { $gap } см){ $manner ->
        [improper] , сблизившись рысью
       *[proper] {""}
    }.
event-counter-charged = Отряд «{ $unit }» встречает отряд «{ $target }» контратакой.
event-evaded = Отряд «{ $unit }» уклоняется от атаки отряда «{ $other }».
event-balked = Отряд «{ $unit }» не решается ударить на отряд «{ $target }» и останавливается.
event-fell-short = Отряду «{ $unit }» не хватает { $gap } см до отряда «{ $target }».
event-contact =
    Отряд «{ $unit }» ударяет на отряд «{ $target }» { $aspect ->
       *[front] с фронта
        [flank] с фланга
        [rear] с тыла
    }{ $caught_changing ->
        [true] , застав его на перестроении
       *[false] {""}
    }.
event-fired =
    { $unit }: огонь{ $weapon ->
       *[musket] {""}
        [carbine] {" "}из карабинов
        [canister] {" "}картечью
        [shot] {" "}ядрами
        [shell] {" "}гранатами
        [bow] {" "}из луков
        [crossbow] {" "}из арбалетов
        [handgun] {" "}из ручниц
    } по отряду «{ $target }», зона { $zone }{ $spell ->
       *[whole] {""}
        [half] , полцикла
        [quarter] , слишком недолгий, чтобы нанести потери
    }.
event-could-not-fire = { $unit }: нельзя стрелять по цели { $target }. { $bar }
event-last-shot = { $unit }: последний выстрел в упор по отряду «{ $target }».
event-damaged =
    { $unit }: { $damage ->
       *[gun-silenced] снаряд ложится у самого орудия, и в следующий цикл оно молчит
        [gun-smashed] попадание в орудие
        [team-bolted] упряжка понесла
        [team-killed] упряжка перебита
        [caisson-exploded] взрывается зарядный ящик
    }.
event-under-fire = { $unit }: под огнём.
event-lost =
    Отряд «{ $unit }» теряет { $halves ->
        [1] полфигурки
        [2] фигурку
       *[other]
            { $figures } { $figures ->
                [one] фигурку
                [many] фигурок
               *[other] фигурки
            }
    }; в строю { $left }.
event-destroyed =
    { $fate ->
       *[no-figures-left] Отряд «{ $unit }» уничтожен.
        [guns-taken] { $unit }: орудия захвачены противником.
        [gun-smashed] Отряд «{ $unit }» остаётся без орудия.
        [gun-abandoned] Отряд «{ $unit }» бросает орудие: увезти его не на чем.
        [fled-the-table] Отряд «{ $unit }» бежал с поля боя.
        [surrendered] Отряду «{ $unit }» некуда бежать, и он сдаётся.
    }
event-fought =
    { $result ->
       *[even] Отряды «{ $unit }» и «{ $other }» бьются врукопашную, и ни один не уступает.
        [beaten] Отряд «{ $unit }» теснит отряд «{ $other }» с перевесом { $margin }.
        [routed] Отряд «{ $unit }» опрокидывает отряд «{ $other }» с перевесом { $margin }.
    }
event-repulsed = Отряд «{ $unit }» отброшен.
event-wavered = Отряд «{ $unit }» колеблется: { $causes }.
event-steadied = Отряд «{ $unit }» приходит в себя.
event-shattered = Отряд «{ $unit }» потерял слишком многих и уже не оправится.
event-fled = Отряд «{ $unit }» обращается в бегство.
event-rallied = Отряд «{ $unit }» прекращает бегство и собирается.
event-attached = Генерал { $unit } присоединяется к отряду «{ $target }».
event-general-risked =
    Генерал { $unit } { $fate ->
       *[unhurt] невредим
        [unhorsed] сброшен с коня и на цикл выбывает из дела
        [wounded] ранен
        [leaves-the-field] покидает поле боя
        [captured] взят в плен
        [mortally-wounded] смертельно ранен
    }.
event-succeeded = { $unit }: командование принимает преемник.
event-order-sent = { $unit } посылает приказ «{ $order_text }»; получатель — { $target }.
event-order-received = { $unit } получает приказ «{ $order_text }».
event-took-initiative = { $unit } по своему почину меняет приказ на «{ $order_text }».
event-duel = { $unit } теряет самообладание. { $other } называет его трусом, и они стреляются.
event-march-halted = { $unit }: дивизия не может продолжать марш. { $bar }
event-march-resumed = { $unit }: дивизия возобновляет марш.
event-flank-march-noted = { $unit } уходит в обход и прибудет не раньше цикла { $cycle }.
event-objective-taken = Взят пункт «{ $objective }» ({ $side }).
event-ended =
    { $winner ->
        [none] Ничья: { $ending_text }.
       *[other] Победа — { $winner }: { $ending_text }.
    }

## Решения посредника

event-ruled = Решение посредника: «{ $reason }».
event-ruled-in-secret = Посредник принял решение, о котором вам знать не положено.
event-placed = Он переставляет отряд «{ $unit }».
event-added = Он вводит отряд «{ $unit }» в армию: { $side }.
event-removed =
    { $counts ->
        [true] Он снимает отряд «{ $unit }» и заносит его в потери.
       *[false] Он исключает отряд «{ $unit }» из сражения.
    }
event-recounted =
    В отряде «{ $unit }» теперь { $figures } { $figures ->
        [one] фигура
        [few] фигуры
       *[many] фигур
    }.
event-classed = Класс отряда «{ $unit }» теперь { $class }.
event-rated = Храбрость отряда «{ $unit }» теперь { $courage }.
medieval-event-rated = Боевой дух отряда «{ $unit }» теперь { $courage }.
event-marked =
    { $holds ->
        [true] Он даёт отряду «{ $unit }» состояние: { $status_text }.
       *[false] Он снимает с отряда «{ $unit }» состояние: { $status_text }.
    }
event-revealed = Он кое-что открывает одной из армий: { $side }.
event-told = Он сообщает одной из армий ({ $side }): «{ $message }».
event-weather-changed =
    { $weather ->
        [rain] Начинается дождь: арбалеты стреляют с −1, а ручницы не стреляют вовсе.
        [mud] Начинается распутица: для конницы всё поле — пересечённая местность.
        [fog] Опускается туман и скрывает всё, что вдали.
       *[clear] Погода проясняется.
    }
napoleonic-event-weather-changed =
    { $weather ->
        [rain] Начинается дождь: ружья и карабины не стреляют.
        [mud] Начинается распутица: вне дорог сомкнутый строй и орудия идут вдвое медленнее.
        [fog] Опускается туман и скрывает всё, что вдали.
       *[clear] Погода проясняется.
    }
event-rewound =
    { $cycle ->
        [0] Сражение возвращается к расстановке, с новыми костями.
       *[other] Сражение возвращается к циклу { $cycle }, с новыми костями.
    }
event-restored = Сервер восстановлен из резервной копии и взял новые кости.

## События средневековых правил

event-daunted = Отряд «{ $unit }» оробел: вперёд не идёт и строя не держит.
event-impetuous = Отряд «{ $unit }» не желает ждать и бросается на отряд «{ $target }».
event-carried-on = Отряд «{ $unit }» по инерции проезжает ещё { $distance } см.
event-spurted = Отряд «{ $unit }» делает рывок.
event-winded = Отряд «{ $unit }» выдохся.
event-preparing = Отряд «{ $unit }» останавливается перед преградой и готовится её перейти: { $feature }.
event-dismounted = Отряд «{ $unit }» спешивается.
event-changed-weapon = Отряд «{ $unit }» меняет оружие: теперь это { $arms_text }.
event-changed-armour =
    Отряд «{ $unit }» { $worn ->
        [true] надевает доспехи
       *[false] снимает доспехи
    }.
event-onset =
    Отряд «{ $unit }» { $gait ->
       *[walk] шагом
        [quick] быстрым шагом
        [run] бегом
        [trot] на рыси
        [gallop] галопом
    } нападает на отряд «{ $target }» { $aspect ->
       *[front] с фронта
        [flank] с фланга
        [rear] с тыла
    }.
event-volley =
    { $weapon ->
        [shot] { $unit }: выстрел по отряду «{ $target }», зона { $zone }; { volley-felled }.
       *[other]
            Отряд «{ $unit }» выпускает { volley-shots } по отряду «{ $target }» { volley-range } дистанции: { $hits ->
                [0] мимо
                [one] { $hits } попадание, { volley-felled }
                [few] { $hits } попадания, { volley-felled }
               *[other] { $hits } попаданий, { volley-felled }
            }.
    }
volley-shots =
    { $shots } { $weapon ->
       *[bow]
            { $shots ->
                [one] стрелу
                [few] стрелы
               *[other] стрел
            }
        [crossbow]
            { $shots ->
                [one] болт
                [few] болта
               *[other] болтов
            }
        [handgun]
            { $shots ->
                [one] пулю
                [few] пули
               *[other] пуль
            }
    }
volley-range =
    { $zone ->
        [1] с ближней
        [2] со средней
       *[other] с дальней
    }
volley-felled =
    { $felled ->
        [0] никто не сражён
        [one] сражён { $felled } воин
        [few] сражено { $felled } воина
       *[other] сражено { $felled } воинов
    }
event-clashed =
    Отряд «{ $unit }» бьётся с отрядом «{ $other }»: { $duels ->
        [0] {""}
        [one] { $duels } поединок,{" "}
        [few] { $duels } поединка,{" "}
       *[other] { $duels } поединков,{" "}
    }{ $felled ->
        [0]
            { $lost ->
                [0] никто не сражён
               *[other] у противника потерь нет, своих пало { $lost }
            }
       *[other]
            у противника { volley-felled }, { $lost ->
                [0] своих потерь нет
               *[other] своих пало { $lost }
            }
    }.
event-duelled =
    { $unit }: { $man } { $bout ->
       *[won] берёт верх
        [tied] бьётся на равных
        [held] выдерживает натиск
    }, счёт { $won }:{ $lost }; противник — { $foe } из отряда «{ $target }».
event-fell =
    { $unit }: { $man } { $fate_text } { $blow ->
        [missile] выстрелом отряда
        [first-strike] первым ударом отряда
        [collision] под копытами отряда
       *[duel] в поединке с воином отряда
    } «{ $other }».
event-shaken = Отряд «{ $unit }» проверяет мораль: { $causes }.

man-leader = предводитель
man-banner = знаменосец
man-number = воин { $number }

medieval-event-moved = { event-moved }
medieval-event-cut-short = { event-cut-short }
medieval-event-arrived = { event-arrived }
medieval-event-saved = { event-saved }
medieval-event-sighted = { event-sighted }
medieval-event-hidden = { event-hidden }
medieval-event-marker-appeared = { event-marker-appeared }
medieval-event-marker-moved = { event-marker-moved }
medieval-event-marker-split = { event-marker-split }
medieval-event-marker-left = { event-marker-left }
medieval-event-dummy-exposed = { event-dummy-exposed }
medieval-event-counter-charged = Отряд «{ $unit }» идёт навстречу отряду «{ $target }».
medieval-event-evaded = { event-evaded }
medieval-event-could-not-fire = { $unit }: нельзя стрелять по отряду «{ $target }». { $bar }
medieval-event-lost =
    Отряд «{ $unit }» теряет { $figures } { $figures ->
        [one] воина
       *[other] воинов
    }; в строю { $left }.
medieval-event-destroyed =
    { $fate ->
       *[no-figures-left] Отряд «{ $unit }» полёг до последнего воина.
        [gun-abandoned] { $unit }: прислуга бросает орудие.
        [fled-the-table] Отряд «{ $unit }» бежал с поля боя.
        [surrendered] Отряду «{ $unit }» некуда бежать, и он сдаётся.
    }
medieval-event-repulsed = Отряд «{ $unit }» дрогнул и будет пятиться.
medieval-event-fled = { event-fled }
medieval-event-rallied = { event-rallied }

## Броски

roll-fire-hit = на попадание
roll-fire-loss = на потери
roll-charge-extra = дополнительное расстояние
roll-charge-entry = вступление в рукопашную
roll-charge-volley = выдержанный залп
roll-guns-effect = действие огня
medieval-roll-guns-effect = действие выстрела
roll-guns-location = куда ложится снаряд
roll-guns-equipment = попадание в материальную часть
roll-guns-canister = картечь по прислуге
roll-command-initiative = инициатива
roll-command-duel = кто бросит вызов
roll-command-flank-march = прибытие
roll-melee-combat = рукопашная
roll-morale-test = проверка морали
roll-general-risk = опасность для генерала
roll-cycle-lot = жребий
roll-battle-deploy = раздача скрытых позиций
roll-marker-life = нумерация фишек
roll-melee-first-strike = первый удар
roll-melee-duel = поединок
roll-advance = решимость атаковать
roll-face-horse = стойкость перед конницей
roll-stay-put = терпение устоять на месте
roll-hit = на попадание
roll-fell = на поражение
roll-knock-down = сбить конём
roll-engage = завязать бой
roll-hold = выстоять
roll-kill = участь
roll-kill-knight = участь рыцаря

roll-zone = зона { $zone }
roll-courage = { $value } храбрость
medieval-roll-courage = { $value } боевой дух
roll-modifier = { $value } { $factor }
roll-total = итого { $total }
roll-needs = нужно { $needs }
roll-needs-or-six = нужно { $needs } или шестёрка на кубике
roll-successes = { $succeeded } из { $throws }

verdict-fire-hit =
    { $succeeded ->
        [true] попадание
       *[false] промах
    }
verdict-fire-loss =
    { $succeeded ->
        [true] есть потери
       *[false] без потерь
    }
verdict-charge-extra =
    { $succeeded ->
        [true] хватает
       *[false] не хватает
    }
verdict-melee-first-strike =
    { $succeeded ->
        [true] сражён
       *[false] мимо
    }
verdict-advance =
    { $succeeded ->
        [true] готов
       *[false] оробел
    }
verdict-face-horse =
    { $succeeded ->
        [true] устоял
       *[false] оробел
    }
verdict-stay-put =
    { $succeeded ->
        [true] ждёт
       *[false] не ждёт
    }
verdict-hit =
    { $succeeded ->
        [true] попадание
       *[false] промах
    }
verdict-fell =
    { $succeeded ->
        [true] сражён
       *[false] уцелел
    }
verdict-knock-down =
    { $succeeded ->
        [true] сбит
       *[false] устоял
    }
verdict-engage =
    { $succeeded ->
        [true] бой завязан
       *[false] проскакал мимо
    }
verdict-kill =
    { $succeeded ->
        [true] убит
       *[false] ранен
    }
verdict-kill-knight =
    { $succeeded ->
        [true] убит
       *[false] взят в плен
    }
verdict-takes =
    { $figures ->
        [0] без потерь
        [one] по таблице { $figures } фигурка
        [few] по таблице { $figures } фигурки
       *[other] по таблице { $figures } фигурок
    }
medieval-verdict-takes =
    { $figures ->
        [0] без потерь
        [one] по таблице { $figures } воин
        [few] по таблице { $figures } воина
       *[other] по таблице { $figures } воинов
    }
falls-on-gunners = в прислугу
falls-on-team = в упряжку
falls-on-gun = в орудие
falls-on-caisson = в зарядный ящик
verdict-other =
    { $succeeded ->
        [true] успех
       *[false] неудача
    }

throw-d6 = D6
throw-two-d6 = 2D6
throw-d3 = D3
throw-average = среднестатистический кубик
throw-two-average = два среднестатистических кубика

origin-printed = по тексту
origin-reading = толкование
origin-house = домашнее

factor-good-class = высокий статус
factor-poor-class = низкий статус
factor-shell = гранаты
factor-stationary-target = неподвижная цель
factor-shell-in-the-open = гранаты по неукрытым
factor-target-in-cover = цель в укрытии
factor-target-on-height = цель на возвышенности
factor-deep-or-enfiladed = глубокий строй или огонь во фланг
factor-open-order = стрельба из цепи
factor-under-fire = под огнём
factor-gunners-lost = потери в прислуге
factor-wavering = отряд колеблется
factor-disordered = отряд расстроен
factor-tired = батарея устала
factor-general-near = генерал рядом
factor-in-cover = в укрытии
factor-steep-slope = над крутым склоном
factor-supported = поддержка соседей
factor-general-lost = генерал выбыл
factor-attacked = отряд атакован
factor-caught-unready = атакован с фланга, с тыла или на перестроении
factor-under-fire-or-threat = под огнём или угрозой атаки
factor-unsupported = рядом нет стойких своих
factor-losses = потери
factor-friends-in-flight = свои отступают или бегут
factor-won-melee = противник отбит
factor-square-against-cavalry = каре против кавалерии
factor-flank-or-rear = удар во фланг или в тыл
factor-facing-square = против каре
factor-charging = атака
factor-proper-cavalry-charge = правильная кавалерийская атака
factor-weight-of-horse = тяжесть конницы
factor-cavalry-against-foot = кавалерия против неукрытой пехоты
factor-steady-line = стойкая линия
factor-numbers = численный перевес
factor-general-attached = генерал при отряде
factor-gifted = одарённый генерал
factor-inept = неумелый генерал
factor-open-order-or-gunners = цепь или артиллеристы
factor-formed = в строю
factor-commander-near = полководец рядом
factor-no-spears = без копий против конницы
factor-felled-more = сразил больше, чем потерял
factor-quarter-lost = потерянные четверти отряда
factor-leader-or-banner-lost = потерян предводитель или знамя
factor-massed-target = плотный строй
factor-fast-target = цель идёт рысью или галопом
factor-over-friends = поверх своих
factor-rain = дождь
factor-piercing = пробивная сила
factor-shield-to-the-front = щит спереди
factor-heavy-or-galloping = тяжёлая конница или галоп
factor-formed-foot = пехота в строю
factor-impetus = напор
factor-momentum = разгон
factor-equipment = снаряжение
factor-shield = щит
factor-knight = рыцарь
factor-mounted-against-foot = конный против пешего
factor-higher-ground = стоит выше
factor-edged-weapon = меч или копьё
factor-striking-weapon = ударное оружие
factor-against-flank = удар во фланг
factor-against-rear = удар в тыл
medieval-factor-flank-or-rear = атакован с фланга или с тыла

shock-losses = потери
shock-first-fire = боевое крещение
shock-bombarded = интенсивный артиллерийский огонь
shock-balked = сорвавшаяся атака
shock-attacked = атака противника
shock-fast-retreat = ускоренное отступление
shock-retreat-under-threat = отступление под угрозой атаки
shock-retreat-wavering = отступление в замешательстве
shock-general-dead = весть о гибели генерала
shock-half-strength = потеряна половина состава
shock-general-left = генерал оставил его в опасности
shock-tenth-lost = потеряна десятая часть или больше
shock-leader-fell = пал предводитель
shock-banner-fell = пало знамя
shock-friends-flee = рядом бегут свои

## Почему нельзя

reason-not-your-unit = Этим отрядом командуете не вы.
reason-ordered-twice = Отряду отдано два приказа.
reason-too-many-actions = Действий в приказе может быть не больше { $most }.
reason-battle-over = Сражение окончено.
reason-not-on-table = Отряда нет на поле боя.
reason-only-at-deployment = Это возможно только при расстановке.
reason-not-at-deployment = Это возможно только после начала сражения.
reason-outside-deployment-zone = Отряд должен целиком стоять в вашей зоне расстановки.
reason-off-table = Это за краем стола.
reason-not-for-its-type = Этому роду войск такое недоступно.
reason-not-in-formation =
    Это невозможно { $formation ->
       *[line] в линии
        [column] в колонне
        [march-column] в походной колонне
        [square] в каре
        [open] в рассыпном строю
        [limbered] для орудий на передках
        [unlimbered] для орудий, снятых с передков
        [assembled] для собранного орудия
        [dismantled] для разобранного орудия
    }.
reason-already-in-formation =
    { $formation ->
       *[line] Отряд уже в линии.
        [column] Отряд уже в колонне.
        [march-column] Отряд уже в походной колонне.
        [square] Отряд уже в каре.
        [open] Отряд уже в рассыпном строю.
        [limbered] Орудия уже на передках.
        [unlimbered] Орудия уже сняты с передков.
        [assembled] Орудие уже собрано.
        [dismantled] Орудие уже разобрано.
    }
reason-fleeing = Отряд бежит и не слушает приказов.
reason-repulsed = Отряд отброшен и в этом цикле приказов не принимает.
reason-in-melee = Отряд связан рукопашной.
reason-wavering = Отряд колеблется.
reason-towards-enemy = Отряд колеблется и не может приближаться к противнику.
reason-too-brief = На стрельбу остаётся меньше четверти цикла.
reason-disordered = Отряд расстроен: сначала нужно постоять и восстановить строй.
reason-impassable = Здесь отряду не пройти: { $feature }.
reason-rough-ground = Мешает пересечённая местность: { $feature }.
reason-friend-in-the-way = На пути свои: { $other }.
reason-enemy-in-the-way = На пути противник.
reason-no-such-target = Такого противника не видно.
reason-target-is-general = Генерал не может быть целью.
reason-target-in-melee = Цель связана рукопашной.
reason-out-of-sight = Цель скрыта местностью: { $feature }.
reason-masked = Цель заслоняет отряд «{ $other }».
reason-out-of-arc = Цель вне сектора обстрела.
reason-out-of-range = До цели { $range } см, а дальность — { $reach } см.
reason-no-such-friend = Такого вашего отряда на поле боя нет.
reason-not-a-marker = Этот отряд виден противнику, поэтому он не фишка.
reason-dummy-on-table = Эта фальшивая фишка уже на столе.
reason-falls-short = Даже при лучшем броске атака не дойдёт { $gap } см.
reason-in-plain-view = Это место видно оттуда, где, вероятно, встанет отряд «{ $other }».
reason-not-in-built-up-area = Сначала нужно войти в деревню или город.
reason-too-well-covered = Из-за укрытия цель оказывается дальше последней зоны.
reason-silenced = После близкого попадания орудие в этот цикл молчит.
reason-no-team = Упряжки нет: орудие можно катить только на руках.
reason-no-ammunition = Зарядных ящиков не осталось.
reason-under-orders = Этого не позволяет действующий приказ «{ $order_text }».
reason-not-his-subordinate = Этот генерал не подчинён ему напрямую.
reason-one-initiative-a-cycle = За цикл проявить инициативу может только один генерал стороны.
reason-only-one-division = Маршем идёт только дивизия, и только если в армии их несколько.
reason-not-in-reserve = Чтобы начать марш, дивизия должна стоять в резерве.
reason-brigade-not-on-defend = Все бригады должны иметь приказ «Оборона», а { $other } его не имеет.
reason-not-in-march-order = Отряд «{ $other }» не в походной колонне и не на передках.
reason-enemy-too-near = Отряд «{ $other }» не дальше { $reach } см от противника или фишки.
reason-under-enemy-guns = До отряда «{ $other }» достают орудия противника.
reason-not-a-brigadier = Вести обход может только бригадный генерал.
reason-one-flank-march = Сторона может совершить только один обход.
reason-incomplete-flank-march = Для обхода нужны место, цикл и войска.
reason-flank-march-too-large = В обход можно послать половину армии (фигурок: { $most }), а здесь их { $figures }.
reason-not-on-edge = Обход должен выйти к краю стола.
reason-in-enemy-zone = Обход не может выйти в зоне расстановки противника.
reason-no-such-cycle = Цикл должен быть от 1 до { $most }.
reason-outside-exit = Покинуть поле боя можно только через выход вашей армии.
reason-daunted = Отряд потерял самообладание и в этом цикле вперёд не пойдёт.
reason-no-such-gait = Так отряд двигаться не может: { $gait_text }.
reason-only-defends = Пешие стрелки и прислуга бьются врукопашную, только защищаясь.
reason-in-armour = В доспехах не переплыть: { $feature }.
reason-armour-is-off = Доспехи уже сняты.
reason-armour-is-on = Снятых доспехов у отряда нет.
reason-keeps-to-roads = Разобранное орудие везут только по дорогам.
reason-far-from-the-fighting = Собранное орудие передвигают только там, где разрешает сценарий.
reason-weapon-not-in-hand = В руках у воинов запасное оружие: чтобы стрелять, его нужно сменить.
reason-on-the-move = Чтобы стрелять, нужно простоять полцикла.
reason-reloading = Идёт перезарядка: выстрел возможен в цикле { $cycle }.
reason-too-wet = В дождь ручницы не стреляют.
napoleonic-reason-too-wet = В дождь ружья и карабины не стреляют.
reason-lost-in-fog = В тумане не видно дальше { $reach } см.

medieval-reason-repulsed = Отряд пятится и в этом цикле приказов не принимает.
medieval-reason-no-ammunition = Стрелять больше нечем.
medieval-reason-too-well-covered = { reason-too-well-covered }
medieval-reason-masked = Цель закрыта отрядом «{ $other }».
medieval-reason-friend-in-the-way = { reason-friend-in-the-way }

## Названия

heading-cycle = Цикл { $cycle }
heading-score =
    { $side }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
unit-of-side = { $unit } ({ $side })

stage-deployment = Расстановка
stage-command = Командование
stage-self-possession = Самообладание
stage-movement = Передвижение
stage-fire = Стрельба
medieval-stage-fire = { stage-fire }
stage-melee = Рукопашная
stage-morale = Мораль
stage-reckoning = Конец цикла
stage-ruling = Решение посредника

kind-line-infantry = Линейная пехота
kind-light-infantry = Лёгкая пехота
kind-light-cavalry = Лёгкая кавалерия
kind-medium-cavalry = Драгуны
kind-heavy-cavalry = Тяжёлая кавалерия
kind-cossacks = Казаки
kind-foot-artillery = Пешая артиллерия
kind-horse-artillery = Конная артиллерия
kind-light-foot = Лёгкая пехота
kind-medium-foot = Средняя пехота
kind-heavy-foot = Тяжёлая пехота
kind-medium-horse = Средняя конница
kind-heavy-horse = Тяжёлая конница
kind-wagon = Повозка
kind-engine = Орудие или машина
kind-general = Генерал
kind-dummy = Фальшивая фишка

formation-line = линия
formation-column = колонна
formation-march-column = походная колонна
formation-square = каре
formation-garrison = гарнизон
formation-open = рассыпной строй
formation-limbered = на передках
formation-unlimbered = на позиции
formation-formed = в строю
formation-crowd = толпа
formation-scattered = рассеян
formation-assembled = собрано
formation-dismantled = разобрано

status-disordered = расстроен
status-wavering = колеблется
status-fleeing = бежит
status-repulsed = отброшен
status-silenced = орудие молчит
status-no-team = без упряжки
status-no-ammunition = без зарядов
status-in-melee = в рукопашной
status-winded = выдохся
status-at-speed = на скаку
status-sidearms = с запасным оружием
status-unarmoured = без доспехов
medieval-status-repulsed = пятится
medieval-status-no-ammunition = нечем стрелять

place-table = на поле боя
place-waiting = ещё не на поле боя
place-saved = выведен из боя
place-lost = потерян
place-removed = снят посредником

action-deploy = Поставить
action-withhold = Оставить в запасе
action-move = Марш
action-withdraw = Отход
action-retreat = Отступление
action-turn = Поворот
action-wheel = Захождение
action-face-about = Кругом
action-form = Строй
action-form-assembled = Собрать
action-form-dismantled = Разобрать
action-charge = Атака
action-fire = Огонь
action-attach = Присоединиться
action-split = Отделить
action-imitate = Подражать
action-occupy = Занять
action-send = Послать приказ
action-initiative = Инициатива
action-flank-march = Обход
action-lead = Взять с собой
action-leave = Покинуть поле боя
action-attack = Атака
action-dismount = Спешиться
action-change-weapon = Сменить оружие
action-take-off-armour = Снять доспехи
action-put-on-armour = Надеть доспехи
medieval-action-move = Идти
medieval-action-withdraw = Пятиться
medieval-action-fire = Стрелять

order-attack = Атака
order-move = Движение
order-march = Марш
order-defend = Оборона
order-reserve = Резерв
order-retreat = Отступление
gait-ordinary = шагом
gait-fast = ускоренно
gait-walk = шаг
gait-quick = быстрый шаг
gait-run = бег
gait-trot = рысь
gait-gallop = галоп
manner-proper = правильная
manner-improper = неправильная
response-stand = Стоять
response-counter-charge = Контратаковать
response-evade = Уклониться

weapon-musket = ружья
weapon-carbine = карабины
weapon-canister = картечь
weapon-shot = ядра
weapon-shell = гранаты
weapon-bow = луки
weapon-crossbow = арбалеты
weapon-handgun = ручницы
medieval-weapon-shot = камень или ядро

arms-knife = нож
arms-sword = меч
arms-spear = копьё
arms-lance = рыцарское копьё
arms-pike-3 = пика 3 м
arms-pike-5 = пика 5 м
arms-pike-7 = пика 7 м
arms-mace = булава
arms-axe = топор
arms-hammer = молот
arms-halberd = алебарда
arms-bow = лук
arms-crossbow = арбалет
arms-handgun = ручница

role-leader = предводитель
role-banner = знаменосец
bout-won = победа
bout-tied = ничья
bout-held = выстоял
blow-missile = выстрел
blow-first-strike = первый удар
blow-collision = столкновение
blow-duel = поединок
fate-killed = убит
fate-wounded = ранен
fate-captured = взят в плен

aspect-front = фронт
aspect-flank = фланг
aspect-rear = тыл

ending-broken = половина армии потеряна или бежит
ending-points = по очкам
ending-withdrawal = противник оставил поле боя
ending-resignation = противник сдался
ending-agreed-draw = по соглашению
ending-ruling = по решению посредника
ending-claim = сражение брошено

rank-brigade = Бригадный генерал
rank-division = Дивизионный генерал
rank-chief = Главнокомандующий
rating-gifted = одарённый
rating-ordinary = обычный
rating-inept = неумелый

fog-markers = Невидимые отряды показаны фишками
fog-blind = Невидимые отряды не показаны
fog-open = Видно всё

weather-clear = Ясно
weather-rain = Дождь
weather-mud = Распутица
weather-fog = Туман

look-hill = холм
look-rise = возвышение
look-crest = гребень
look-wood = лес
look-orchard = сад
look-vineyard = виноградник
look-scrub = кустарник
look-field = поле
look-marsh = болото
look-water = вода
look-stream = ручей
look-ditch = канава
look-road = дорога
look-wall = стена
look-fence = изгородь
look-village = деревня
look-town = город
look-earthwork = полевое укрепление

going-open = открытая местность
going-rough = пересечённая местность
going-obstacle = препятствие
going-steep = крутой склон
going-difficult = труднопроходимая местность
going-impassable = непроходимо
going-road = дорога
going-built-up = застроенная область

trouble-improper = Это нельзя внести в запись.
