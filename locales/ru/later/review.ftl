## Открытие записи

review-title = Разбор сражения
review-of = { $title }: разбор
review-lead = Откройте запись сражения с этого или любого другого сервера. Она будет проверена, и вы увидите, что каждая сторона знала, приказывала и выбрасывала.
review-choose = Выбрать запись
review-drop = или перетащите файл сюда: .jsonl, до 256 МБ
review-kept = Файл отправляется на этот сервер и хранится на нём до 7 дней. Пока он там, сражение увидит всякий, у кого есть ваша ссылка.
review-too-large = Запись не бывает больше 256 МБ, а этот файл больше.
review-reading = Читаем и проверяем запись…
review-reading-steps = Разворачиваем запись: { $steps } из { $of }…
review-missing = Здесь нечего разбирать
review-missing-lead = По ссылке открывается только законченное сражение. Если ссылка вела на файл, сервер его больше не хранит: откройте тот же файл, и она снова заработает.
review-missing-sign-in = Если это сражение из кампании, открыть его могут только члены клуба. Войдите, и вы вернётесь на эту страницу.
review-missing-campaign = Если это сражение из кампании, оно может быть пока закрыто для всех, кроме его участников.
review-unreadable = В этой записи нельзя показать ни одного цикла
review-another = Открыть другую запись

trouble-unknown-review = Сервер больше не хранит эту запись. Обновите страницу и снова откройте файл.
trouble-not-your-view = Это станет известно только после конца сражения.
trouble-no-such-step = В этот момент приказы не разыгрывались.
trouble-not-a-record = Это не запись сражения. Скачайте её, когда сражение закончится, и не переформатируйте.
trouble-is-receipts = Это расписки игрока. Сначала откройте запись сражения, затем сверьте их на вкладке «Проверка».
trouble-record-format = Эта версия Tinfield не читает записи такого формата.
trouble-not-receipts = В этом файле не расписки игрока.
trouble-too-heavy = Этой записи нужно больше времени или памяти, чем отводит сервер. Проверьте её командой «tinfield verify».
trouble-unfit = К этой записи нельзя применить правила: её отряды или сценарий негодны.

## Разбор

review-viewer = Чьими глазами
review-truth = Как было
review-knew = Вид: { $army }
review-seal-sound = Верна
review-seal-foreign = Верна, ключ чужой
review-seal-unfought = Не переиграна
review-doubt-unsound = Запись неверна: звено { $entry } не прошло проверку. Начиная с него ничему верить нельзя.
review-doubt-incomplete = Запись неполна: она обрывается до конца сражения.
review-doubt-side-view = В файле только то, что знала одна сторона в незаконченном сражении. Он не проверен.
review-see-checks = К проверке
review-to-battle = К сражению
review-to-result = Итог
review-panes = Вопросы к записи
review-pane-log = Журнал
review-pane-orders = Приказы
review-pane-follow = Отряд
review-pane-markers = Фишки
review-pane-why = Почему?
review-pane-checks = Проверка
review-stage-earlier = Предыдущая фаза
review-stage-later = Следующая фаза
review-cycle = Цикл
review-moment = Момент сражения
review-after = После цикла
review-unit = Отряд
review-pick = Выберите отряд…
review-marker = Фишка { $marker }
review-what-if = А если бы?
review-link = Ссылка
review-link-moment = Ссылка на этот момент
review-link-roll = Ссылка на этот бросок
review-link-public = По ней сражение откроет кто угодно.
review-link-file = Она работает, пока сервер хранит файл, и снова заработает у того, кто откроет здесь тот же файл.
review-link-campaign = Она открывается у тех, кто сражался, а у остальных участников клуба — после конца кампании.
review-link-own = До конца сражения она работает только в этом браузере.
review-save = Сохранить
review-making = Готовим. На долгое сражение уйдёт несколько секунд…
review-file-report = Отчёт
review-file-report-about = Один файл для печати или пересылки, на этом языке: карты, приказы, броски, удача и проверка.
review-file-case =
    { $cycle ->
        [0] Расстановка как пример к правилам
       *[other] Цикл { $cycle } как пример к правилам
    }
review-file-case-about = Положение, приказы и кости. Измените что угодно и запустите «tinfield case».
review-file-record = Запись
review-file-record-about = Подписанный подлинник: для «tinfield verify» или любого другого сервера Tinfield.

## Приказы, как они получены

received-at = Получены { $time }.
received-revision = Редакция { $revision }.
received-resolved = Разыгран { $time }
received-to = в точку ({ $x }; { $y })
received-halt = Стоять
received-standing =
    указания: { $hold ->
        [true] не стрелять
       *[false] стрелять по усмотрению
    }, при атаке — { $response }{ $show ->
        [true] , не скрываться
       *[false] {""}
    }
received-none = Новых приказов нет.
received-secret = Для этой стороны приказы противника были тайной.
received-not-yet = Приказы ещё не разыгрывались.
received-exactly = В точности как получены
received-late = Время вышло, и был сыгран черновик.
received-draft = Черновик, ещё не отдан.
received-unplayed = На этом шаге приказы не разыгрывались.
received-digest = Хеш в расписке:
received-nonce = Случайное число игрока:
received-note = Отряд без нового приказа выполняет прежний. Точки даны в сантиметрах к востоку и к северу.

## Путь отряда и фишки

follow-lead = Выберите отряд здесь или на столе и проследите его путь через всё сражение.
follow-unseen = не виден
follow-figures =
    { $figures } { $figures ->
        [one] фигурка
        [few] фигурки
       *[many] фигурок
    }
follow-hidden =
    { $marker ->
        [none] скрыт от противника
       *[other] показан фишкой { $marker }
    }
follow-ordered = Приказ: { $order }.
follow-carried = Прежний приказ: { $order }.
markers-lead = Что на самом деле стояло за каждой фишкой. Нажмите, чтобы увидеть её на столе.
markers-lead-own = Ваши фишки и те фишки противника, за которыми оказались войска.
markers-marker = Фишка
markers-dummy = Фальшивая
markers-none = Фишек нет.
markers-span =
    С { $from ->
        [0] расстановки
       *[other] цикла { $from }
    }{ $fate ->
        [found] ; раскрыта в цикле { $to }.
        [gone] ; в цикле { $to } разделилась на новые фишки или ушла.
       *[kept] ; так и не раскрыта.
    }

## Почему?

why-lead = Выберите отряд здесь или на столе, а под столом — цикл. Затем спрашивайте.
why-fire = Почему не стрелял?
why-reach = Почему не дошёл?
why-sight = Почему виден или нет?
why-flight = Почему побежал?
why-answer = Ответ
why-nothing = В этом цикле такой вопрос к нему не возникает.
why-more = Те, что дальше: ещё { $count }
why-broke = К циклу { $cycle }, когда он побежал
why-pressed = Бегут те, кто не прошёл проверку под атакой или при отступлении, и сломленные под огнём.
why-own-view = Выведено из того, что видела эта сторона. Расстояние до идущих войск может разойтись на миллиметр.

fact-unable = { $bar }
fact-unable-not-for-its-type = Ему нечем стрелять.
fact-unable-too-brief = Он был в движении весь цикл.
fact-orders-unknown = Его приказы — тайна противника; здесь только то, что было видно.
fact-absent = В этом цикле эта сторона не видела его на столе.
fact-held-fire = Ему было указано не стрелять.
fact-stood = Тактов без движения и рукопашной: { $ticks } из 120.
fact-no-dice = Его фронт слишком узок даже для одной кости.
fact-no-enemy-in-sight = Его сторона не видела войск противника, а по фишке стрелять нельзя.
fact-clear-shot = { $target }: стрелять можно, { $range } см, зона { $zone }.
fact-no-shot =
    { $target }, { $range } см. { $bar }{ $ticks ->
        [0] {""}
       *[other] {" "}Стрелять можно было лишь { $ticks } тактов.
    }
fact-no-shot-out-of-range =
    { $target }: слишком далеко, { $range } см при дальности { $reach } см.{ $ticks ->
        [0] {""}
       *[other] {" "}Стрелять можно было лишь { $ticks } тактов.
    }
fact-not-sent = У него не было приказа идти или атаковать.
fact-set-upon = Он послан на отряд «{ $target }», до которого { $gap } см. За цикл он проходит самое большее { $reach } см.
fact-set-out = Ему предстояло пройти { $way } см. По ровному месту и без поворотов он проходит за цикл { $reach } см.
fact-target-moved = Тем временем отряд «{ $target }» прошёл { $covered } см.
fact-short = Он прошёл { $covered } см, и к концу цикла оставалось { $gap } см.
fact-arrived = Он прошёл { $covered } см и дошёл.
fact-shown =
    { $shown ->
        [true] В конце цикла противник видел его как есть.
       *[false] В конце цикла противник его не видел.
    }
fact-seen-by = { $other }: видит его с { $range } см.
fact-hidden-from = { $other }, { $range } см: не видит его. { $bar }
fact-point-in-view = { $other }: видит эту точку с { $range } см, но не центр и не передние углы того, что там стоит.
fact-open-fog = В этом сражении нет тумана войны.
fact-showed-itself = Ему было указано не скрываться.
fact-already-fleeing = К началу цикла он уже бежал.
fact-did-not-flee = В этом цикле он не побежал.
fact-margin = Его сторона проиграла рукопашную с разницей { $margin }. Бегут при разнице { $flees_at } и больше.
medieval-fact-margin = В проверке не хватило { $margin }. Если не хватает { $flees_at } и больше, воины бегут, иначе пятятся.

## Проверка

proofs-record = Запись
proofs-fought-here = Сражение шло на этом сервере, и он проверил сам себя. Если вы не доверяете его владельцу, сохраните запись и откройте её на другом сервере.
proofs-uploaded = Эта запись принесена файлом.
proofs-our-key = Её ключ — ключ этого сервера.
proofs-other-key = Её ключ — не ключ этого сервера.
proofs-live = Вся запись откроется для проверки, когда сражение закончится. До тех пор каждый открытый бросок можно проверить из журнала.
proofs-receipts = Расписки
proofs-choose = Выбрать расписки игрока
proofs-drop = или перетащите их файл сюда. Они изобличат запись, которую переписали и подписали заново.
proofs-kept = Расписки в этом браузере
proofs-luck = Удача
proofs-to-dice = Нажмите на любые кости в журнале, чтобы перебросить их

## Отчёт

report = Отчёт о сражении
report-title = { $title }: отчёт
report-battle = Сражение
report-unfinished = Запись обрывается до конца сражения.
report-one-side = Здесь только то, что знала одна сторона: { $army }.
report-verification = Проверка
report-last-link = Последний хеш цепочки:
report-no-proof = Этот отчёт не подписан. Доказательство — запись, которая кончается этим хешем: проверьте её командой «tinfield verify».
report-rulings = Решения
report-no-rulings = Не было.
report-by-the-rules = Не было. Сражение закончилось по правилам.
report-concluded =
    Сражение прекращено { $cycle ->
        [0] до первого цикла
       *[other] после цикла { $cycle }
    }.
report-deal = Раздача скрытых позиций
report-map = { $title }: стол после цикла, север вверху
report-events = Что произошло
report-key = Мелкое число завершает адрес броска. Удачный бросок подчёркнут, * отмечает запечатанные.
report-column-unit = Отряд
report-column-roll = Бросок и адрес
report-column-terms = Поправки
report-column-faces = Грани
report-numbers = Приём приказов № { $opening }. Открытое и запечатанное числа сервера, числа синих и красных:

## Checking a record, and receipts against it

soundness-sound = Запись верна
soundness-unfought = Запись цела, но сражение не разыграно заново
soundness-incomplete = Запись неполна
soundness-unsound = Запись неверна
check-chain = Цепочка
check-signatures = Подписи
check-commitments = Обязательства
check-dice = Кости
check-resolution = Повторный розыгрыш
check-chain-passed = Пройдено. Звеньев на своих местах и без изменений: { $count }.
check-signatures-passed = Пройдено. Звеньев, подписанных ключом записи: { $count }.
check-commitments-passed = Пройдено. Обещаний, которые сервер дал до приказов и сдержал: { $count }.
check-dice-passed = Пройдено. Костей брошено заново с теми же гранями: { $count }.
check-resolution-passed = Пройдено. Шагов разыграно заново по приказам с теми же итогами: { $count }.
check-failed = Не пройдено.
check-go = Перейти к этому звену
check-key-advice = Сравните его с отпечатком сервера: подписать запись своим ключом может кто угодно.
unchecked-stopped = Не проверено начиная со звена { $entry }: дальше запись не прочесть.
unchecked-other-engine = Не проверено. Сражение шло по редакции правил { $engine }, а на этом сервере редакция { $ours }.
unchecked-side-view = Не проверено. Это взгляд одной стороны на ещё не оконченное сражение.
flaw = Звено { $entry } (строка { $line }) { $flaw }.
flaw-incomplete = отсутствует или оборвано
flaw-unreadable = не читается: { $detail }
flaw-format = записано в формате { $detail }, которого эта версия не читает
flaw-out-of-place = отсутствует: на его месте стоит звено { $found }
flaw-link = не сходится со своим хешем в цепочке: его изменили или переформатировали после записи
flaw-signature = не подписано ключом из заголовка
flaw-scenario = содержит сценарий, который нельзя сыграть: { $detail }
flaw-expected = не того рода, какой должен идти следующим
flaw-after-the-end = стоит после конца сражения
flaw-unknown-unit = меняет отряд, которого нет в сражении
flaw-shares = раскрывает не те числа, которые обещал сервер
flaw-dice = содержит кости, которых не даёт ключ: в броске { $address } стоит { $shown }, а не { $thrown }
flaw-illegal-orders = содержит приказы { $detail ->
    [blue] синих
   *[red] красных
}, которых не допускают правила
flaw-improper = содержит решение, которого правила не допускают
flaw-lot-share = бросает жребий не с тем числом, которое обещал сервер
flaw-lot-outcome = даёт жребию не тот исход, который следует из его числа
flaw-refought = расходится с тем, что дают правила при этих приказах и костях
receipts-of = { $side ->
    [blue] Расписки синих
   *[red] Расписки красных
}
agreement-agree = Они сходятся с записью. Проверено расписок: { $count }.
agreement-contradict = Они противоречат записи, хотя подписаны тем же ключом. Владелец ключа рассказал две разные истории.
agreement-other-key = Они подписаны не тем ключом, что запись, и один из двух ключей не принадлежит серверу. Отпечаток их ключа:
agreement-other-battle = Они относятся к другому сражению.
agreement-forged = Не все они таковы, какими их подписал сервер.
agreement-replaced = В записи исполнены приказы, на которые нет расписки. Спросите игрока, не заходил ли он из другого браузера.
agreement-incomplete = Они идут дальше, чем удаётся прочесть запись.
finding = Звено { $entry }, { $kind ->
    [orders] за приказы
   *[result] за итог
}: { $bearing }.
findings-more = И ещё { $count }.
bearing-replaced = в записи сыграны более поздние приказы, на которые здесь нет расписки. Либо их отдали из другого браузера или союзник, либо вышло время и сыгран черновик, либо их выдумал сервер
bearing-other-orders = в записи не те приказы или не то случайное число, за которые расписался сервер
bearing-other-link = в записи не тот хеш, за который расписался сервер, а значит, её переписали
bearing-other-view = сервер показал этой стороне не то, что стоит в записи
bearing-after-the-end = по записи сражение кончилось раньше
bearing-unreached = запись оборвана или повреждена раньше
bearing-forged = сервер не подписывал эту расписку, и она ничего не доказывает
