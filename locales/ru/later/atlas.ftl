# A member's page of a campaign. Names come from its file, so none is inflected.

atlas-turn = Ход { $turn }
atlas-round = Тур { $turn }
atlas-turn-of = { $turn } из { $last }
atlas-seat = { $faction }, игрок { $player }
atlas-player-vacant = Место свободно
atlas-player-bot = Бот
atlas-you = вы
atlas-tabs = Разделы кампании
atlas-tab-map = Карта
atlas-tab-fixtures = Расписание
atlas-tab-battles = Сражения
atlas-tab-armies = Армии
atlas-tab-standings = Таблица
atlas-tab-chronicle = Летопись
atlas-tab-players = Игроки
atlas-tab-rules = Правила
atlas-tab-desk = Штаб
atlas-not-begun = Ещё не началась
atlas-over = Окончена
atlas-deadline = Срок приказов: { $at }
atlas-offline = Сервер не отвечает. Показано последнее известное положение; страница продолжает попытки.
atlas-signed-out = Вы вышли из учётной записи. Несохранённые приказы остаются в этом браузере.
atlas-sign-in = Войти
atlas-dismiss = Понятно
atlas-how = В каждом ходу стороны тайно отдают приказы, а затем все идут одновременно, каждый отряд — по одной дороге. Встретившись, в том числе на дороге, противники сражаются, и проигравший отходит. Пункт занимает тот, кто остался в нём один. Потери сохраняются; побеждает набравший больше очков.
atlas-next-round = Следующий тур: { $at }
atlas-unknown = Такой кампании нет. Возможно, её удалили.
atlas-deputy = Заместитель: { $name }.
atlas-coordinator = Координатор: { $name }.
atlas-halt-in-battle = В сражении
atlas-halt-off-the-map = Не на карте
atlas-halt-no-force = Нет войск, от которых можно выйти

## What the reader must do now.

atlas-duty-join = Прочтите правила и займите свободное место, чтобы играть.
atlas-duty-lobby = Место за вами. Кампания ещё не началась.
atlas-duty-watch = Вы не играете в этой кампании и видите то, что известно всему клубу.
atlas-duty-desk = Вы координатор этой кампании и видите все её войска.
atlas-duty-order = Наметьте марши на карте и отдайте приказы.
atlas-duty-fight = Вас ждёт сражение: { $site }.
atlas-duty-fighting = Ваше сражение продолжается: { $site }. Сейчас ждут не вас.
atlas-duty-committed = Ваши приказы отданы. Ещё не отдали: { $names }.
atlas-duty-battles = Сейчас ничего делать не нужно: кампания ждёт исхода сражений.
atlas-duty-wait = Сейчас ничего делать не нужно: следующий ход ещё не сыгран.
atlas-duty-table = Сыграйте сражение на настоящем столе и сообщите исход координатору: { $site }.
atlas-duty-desk-lobby = Рассадите игроков и начните кампанию в штабе.
atlas-ended-last-turn = Последний ход сыгран. Первое место: { $winners }.
atlas-ended-no-enemy-left = Противников в поле не осталось. Первое место: { $winners }.
atlas-ended-ruling = Координатор завершил кампанию. Первое место: { $winners }.

## Changes under the reader.

atlas-news-played = { $turn } сыгран. Что произошло, рассказано в летописи.
atlas-news-unseated = Это место больше не ваше: { $seat }.
atlas-news-seated = Вам передано место: { $seat }.
atlas-news-reopened = Ваши приказы снова стали черновиком. Проверьте их и отправьте.
atlas-news-lost = Последние изменения не успели сохраниться: { $orders }.
atlas-news-struck = Эти приказы больше нельзя выполнить, и они вычеркнуты: { $orders }.
atlas-news-merged = Ваши приказы изменены и на другом устройстве. Правки объединены; проверьте их.

## The map.

atlas-map = Карта кампании
atlas-zoom-in = Приблизить
atlas-zoom-out = Отдалить
atlas-zoom-whole = Показать всю карту
atlas-held = Владеет: { $faction }.
atlas-gives = За ход: очков { $points }, пополнения { $replacements }.
atlas-battle-here = Здесь идёт сражение { $number }.
atlas-force = { $faction }: фигурок { $figures }.
atlas-dummy-here = { $faction }: ложный отряд.
atlas-enemy-here = { $faction }: силы противника, численность неизвестна.
atlas-unseen = Вне поля зрения.
atlas-goal = Нажмите, чтобы идти сюда.
atlas-legend = Условные знаки
atlas-legend-friend = Войска товарища или союзника
atlas-legend-dummy = Ложный отряд: противник примет его за войска
atlas-legend-enemy = Войска противника любой численности или ложный отряд
atlas-legend-holder = Кто владеет пунктом
atlas-legend-gives = Очки и пополнение за ход
atlas-legend-battle = Сражение, исход которого не решён
atlas-legend-march = Ваш марш; марш товарища
atlas-legend-mist = Вне поля зрения: там может быть противник
atlas-legend-own = Войска, среди которых ваши отряды, и число всех фигурок

## Orders.

atlas-orders = Приказы
atlas-forces = Ваши войска
atlas-hint-pick = Выберите войска, а затем пункт, куда им идти. Отряд без приказа стоит на месте и принимает бой.
atlas-hint-look = Выберите пункт, чтобы узнать, что о нём известно.
atlas-hint-units = Отметьте отряды, которым хотите отдать приказ.
atlas-units = Ваши отряды здесь
atlas-all = Все
atlas-back = Назад, к вашим войскам
atlas-figures-count = Фигурок: { $figures }
atlas-march-to = Идти: { $place }
atlas-stay-at = Стоять: { $place }
atlas-decline = Уклоняться от боя
atlas-decline-lead = Войска пытаются уйти, если уклоняется больше половины их фигурок.
atlas-barred-battle = Путь закрыт, пока не решено сражение { $number }.
atlas-barred = Не все отмеченные отряды могут туда идти.
atlas-order-stay = на месте
atlas-order-march = идти: { $place }
atlas-order-declining = { $order }, без боя
atlas-in-hand = В запасе
atlas-send-dummy = Выслать: { $unit }
atlas-keep-in-hand = Оставить в запасе
atlas-in-battle = В сражении { $number }
atlas-arrives = Прибудет к ходу { $turn }
atlas-off-map = Вне карты
atlas-commanders = Кто отдал приказы
atlas-committed = отданы
atlas-awaited = ждём
atlas-commit = Отдать приказы
atlas-take-back = Отозвать
atlas-undo = Отменить
atlas-draft-saved = Черновик сохранён
atlas-draft-saving = Сохранение…
atlas-draft-kept = Ещё не сохранено. Черновик остаётся в этом браузере.
atlas-draft-empty = Приказов нет: все ваши отряды стоят.
atlas-draft-committed = Приказы отданы. Чтобы изменить их, отзовите.
atlas-draft-deadline = Черновик сохранён. В срок он будет исполнен как есть.

## Battles.

atlas-battle-title = Сражение { $number }: { $site }
atlas-battles-yours = Ваши сражения
atlas-battles-open = Идут сейчас
atlas-battles-past = Завершены
atlas-battles-none = Войска ещё не встречались.
atlas-against = —
atlas-attacking = атакует; в обороне
atlas-open-battle = Открыть сражение
atlas-sheet = Лист сражения
atlas-replay = Повтор
atlas-replay-of = Повтор сражения { $number }
atlas-won = Победа: { $faction }.
atlas-drawn = Ничья.
atlas-called-off = Отменено.
atlas-source-bots = Сыграно ботами.
atlas-source-adjudication = Исход присудил координатор.
atlas-source-table = Сыграно на настоящем столе.
atlas-battle-open = Исход не решён.
atlas-battle-cycle = Цикл { $cycle }.
atlas-battle-deploying = Идёт расстановка.
atlas-battle-awaits = Ждут ваших приказов.
atlas-battle-table = Играется на настоящем столе.
atlas-battle-bots = Его играют боты.
atlas-battle-due = Закончить до: { $at }.
atlas-battle-deadline = Срок приказов на цикл: { $at }.
atlas-battle-awaited = Ждём: { $names }.
atlas-battle-disputes = Открытых споров: { $disputes }.
atlas-retreat = { $faction }: при поражении отход в пункт { $place }.
atlas-retreat-blocked = { $faction }: при поражении пути отхода нет, придётся пробиваться в пункт { $place }.
atlas-rests = Отдыхает: { $factions }.

## Rosters, standings and the chronicle.

atlas-unit = Отряд
atlas-figures = Фигурки
atlas-listed = По штату
atlas-wounded = Ранено
atlas-killed = Убито
atlas-captured = В плену
atlas-joined = Прибыло
atlas-class = Класс
atlas-spirit = Дух
atlas-experience = Опыт
atlas-baptism = Под огнём
atlas-baptism-none = Не были
atlas-baptism-fire = Ружейным
atlas-baptism-artillery = Пушечным
atlas-where = Где
atlas-commander = Игрок
atlas-total = Всего в войсках
atlas-as-begun = Состав на начало кампании. Нынешний состав — тайна этой стороны.
atlas-history-hint = Нажмите на название отряда, чтобы прочесть его историю.
atlas-earlier-turns = Более ранние ходы
atlas-nothing-yet = Пока ничего не произошло.
atlas-rosters-csv = Скачать составы (CSV)
atlas-standings-csv = Скачать таблицу (CSV)
atlas-log = Скачать журнал
atlas-log-lead = Команда «tinfield verify» проверит его цепочку, кубики и каждое действие.
atlas-rank = Место
atlas-faction = Сторона
atlas-points = Очки
atlas-with-allies = С союзниками
atlas-places = Пункты
atlas-wins = Победы
atlas-draws = Ничьи
atlas-losses = Поражения
atlas-margin = Разница потерь

## Players and rules.

atlas-take-seat = Занять место
atlas-leave-seat = Освободить место
atlas-allies = В союзе: { $factions }.
atlas-starting-army = Начальный состав: отрядов { $units }, фигурок { $figures }
atlas-missed = Пропущено ходов подряд: { $turns }
atlas-notices = Уведомления по почте
atlas-notices-lead = Мы сообщим, когда нужны ваши приказы, близится срок, начинается ваше сражение и кончается кампания. В уведомлениях нет ничего, что нельзя знать противнику.
atlas-terms = Условия
atlas-term-turns = Ходов
atlas-term-rounds = Туров
atlas-term-victory = Очки за победу
atlas-term-draw = Очки за ничью
atlas-term-recovery = D6 для возвращения раненого за ход отдыха
atlas-term-escape = D6 для ухода от боя
atlas-term-promotion = Опыт для повышения класса
atlas-term-scenarios = Сценарии
atlas-standard-book = Сражения идут по обычным правилам, домашних правил нет.
