### The web client's own words. Those of the game are in game.ftl and rules.ftl.

## Everywhere

other-language = English
language-unreachable = Не удалось загрузить этот язык. Когда сервер ответит, обновите страницу и повторите.
close = Закрыть
loading = Загрузка…
loading-battle = Разворачиваем карту…
try-again = Повторить
to-start = На главную
page-unknown = Такой страницы нет.
page-no-seat = У этого браузера нет места в этом сражении. Откройте его в том браузере, где вы играли, или попросите приглашение.
page-crashed = На странице произошёл сбой. Сражение сохранено на сервере.
offline = Нет связи. Приказы сохранены здесь и уйдут, когда она появится.
forgetful = Браузер не может сохранить ваше место. Закрыв страницу, вы его потеряете.
cycle =
    { $cycle ->
        [0] Расстановка
       *[other] Цикл { $cycle }
    }
cycle-of =
    { $cycle ->
        [0] Расстановка
       *[other] Цикл { $cycle } из { $cycles }
    }

## The start page and invitations

start-title = Оловянные солдатики, тайные приказы, честные кости
start-lead = Играйте с компьютером или пошлите другу ссылку. Приказы пишутся одновременно, армии движутся разом, а ваш браузер проверяет каждый бросок.
start-opponent = 1. Выберите противника
start-battle = 2. Выберите сражение и армию
opponent-computer = Сыграть с компьютером
opponent-cadet-level = Легко
opponent-cadet-lead = Воюет по уставу. Подойдёт для первого боя.
opponent-officer-level = Средне
opponent-officer-lead = Перед каждым ходом сравнивает несколько планов.
opponent-marshal-level = Трудно
opponent-marshal-lead = Думает дольше всех и перебирает больше планов.
opponent-person = Или с человеком
opponent-friend = Друг
opponent-friend-level = По ссылке
opponent-friend-lead = Вы получите для него ссылку. Регистрация не нужна.
bot-cadet = Кадет
bot-officer = Офицер
bot-marshal = Маршал
bot-random = Сумасброд
bot-stand = Часовой
bot-rush = Сорвиголова
against-bot = Против компьютера: { $bot }
against-friend = Против друга, по ссылке
period-napoleonic = Наполеоновские войны
period-napoleonic-lead = Батальоны, эскадроны и батареи.
period-medieval = Средние века
period-medieval-lead = Фигурка — один воин, а схватка — это поединки.
period-rules = Правила эпохи
start-size = Отрядов: { $blue } против { $red } · Циклов: { $cycles }
start-command = Играть: { $army }
start-my-battles = Мои сражения
start-no-battles = Пока ни одного. Здесь появятся сражения, которые вы начнёте или примете в этом браузере.
standing-uninvited = Противника ещё нет
standing-due = Ждём ваших приказов
standing-waiting = Ждём противника
standing-won = Победа
standing-lost = Поражение
standing-drawn = Ничья
invite-title = Пригласите противника
invite-lead = Пошлите эту ссылку: она сработает один раз. Пока ждёте, можно расставить войска.
invite-link = Ссылка-приглашение
invite-renew = Отменить эту ссылку и создать новую
invite-bot = Или сыграйте с компьютером.
invite-bot-lead = Это отменит ссылку.
join = Принять вызов
join-own = Это ваше собственное приглашение. Приняв его, вы будете играть за обе стороны.
join-back = Вернуться к своей стороне

## The head of the battle, and its menu

enemy-absent = Противника ещё нет
enemy-thinking = Противник пишет приказы
enemy-ready = Противник готов
enemy-bot-thinking = { $bot } думает
enemy-bot-ready = { $bot } готов
enemy-over = Сражение окончено
pane-army = Армия
pane-orders = Приказы и журнал
panes = Панели
pane-army-list = Показать или скрыть список отрядов
pane-lower = Больше места столу
pane-raise = Больше места панели
skip-to-orders = К приказам
skip-to-log = К журналу
skip-to-commit = К отправке приказов
menu = Меню
menu-briefing = Вводная и счёт
menu-help = Управление
menu-replay = Повтор и разбор
menu-invite = Приглашение
menu-offer-draw = Предложить ничью
menu-withdraw = Отвести армию
menu-resign = Сдаться
confirm-offer-draw = Если противник согласится, сражение сразу закончится без победителя.
confirm-withdraw = Противник победит, а ваши уцелевшие войска будут спасены. Отменить это нельзя.
confirm-resign = Противник сразу победит. Отменить это нельзя.
confirm-cancel = Сражаться дальше
briefing = Вводная
briefing-victory = Выведите из строя половину армии противника или ведите по очкам после цикла { $cycles }. Очков за каждую его потерянную фигурку: { $enemy_lost }.
briefing-weather = Погода: { $weather }.
medieval-briefing-victory = Выведите из строя половину войска противника или ведите по очкам после цикла { $cycles }. Очков за каждого потерянного им воина: { $enemy_lost }.
briefing-saved = Очков за каждую выведенную фигурку: { $saved }. Доведите отряд до выхода и прикажите покинуть поле боя.

## The table

table = Стол. Список армии и журнал говорят то же словами.
table-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
table-own-zone = Ваша зона расстановки
table-enemy-zone = Зона противника
table-exit = Выход
table-engine-ground = Здесь можно двигать собранные орудия
table-entry = { $unit }, цикл { $cycle }
table-length = { $length } см
table-ruler = Линейка
table-ranges = Секторы огня и дальность атаки
table-zoom-in = Приблизить
table-zoom-out = Отдалить
table-melee = Приблизить схватку
table-closer = Рассмотреть
medieval-table-ranges = Дальность стрельбы и атаки
table-whole = Весь стол
ground-level = уровень { $level }
ground-ice = лёд
ground-hides = закрывает обзор
ground-muskets = ружья
medieval-ground-muskets = стрельба
ground-shot = ядра
ground-canister = картечь
ground-shell = гранаты
ground-melee = рукопашная
ground-morale = мораль
replay-earlier = Предыдущий цикл
replay-later = Следующий цикл
replay-play = Проиграть
replay-pause = Пауза
replay-present = К настоящему моменту
replay-moment = Момент цикла
replay-now = Сейчас
hint-deploy = Расставьте отряды в своей зоне или оставьте их как есть.
hint-drag = Перетащите отряд, чтобы двинуть его, или на противника, чтобы атаковать.
medieval-hint-drag = Перетащите отряд, чтобы двинуть его, или на противника, чтобы атаковать. Двойной щелчок покажет воинов.
hint-selected = Тяните отряд, а за круглую ручку поворачивайте. Щелчок по противнику — атака.
hint-aim-point = Укажите, куда идти. Новые щелчки добавят точки пути; Esc — закончить.
hint-aim-pose = Укажите, где ему стоять.
hint-aim-facing = Укажите, куда стать фронтом.
hint-aim-unit = Выберите отмеченный отряд на столе или в списке; Esc — закончить.
hint-aim-edge = Укажите место на краю стола, где выйдет обход, затем выберите, кого он возьмёт с собой.
hint-ruler = Проведите по столу, чтобы измерить.
hint-past = Это прошлое. Щёлкните по столу, чтобы вернуться к настоящему.

## The army and its orders

army = Армия
army-all = все
army-select-command = Выбрать всех, кем командует { $general }
army-ordered = Есть приказ
army-objection = Приказ недопустим
army-enemy = Противник на виду: { $units }
army-markers = Нераскрытых фишек: { $markers }
unit-class = класс { $class }, храбрость { $courage }
unit-figures = фигурок: { $figures } из { $of }
medieval-unit-figures = воинов: { $figures } из { $of }
unit-spirit = боевой дух { $courage }
unit-commander = командует войском
kit-knight = рыцарь
kit-shield = щит
kit-pavise = павеза
kit-sidearm = { $weapon } или { $sidearm }
man-fallen = выбыл
man-fights = Противники
man-beaten = Проиграл последний бросок: ещё одно поражение свалит его.
man-winding-up = Замахивается: в следующем цикле может только обороняться.
unit-calibre = { $calibre }-фунтовые
unit-dummy = Фальшивая фишка. Пока её не видно, противник не отличит её от настоящего отряда.
unit-unseen =
    { $marker ->
        [none] Противник его не видит.
       *[other] Противник видит только фишку { $marker }.
    }
unit-arrives = Ожидается в цикле { $cycle }.
unit-under-orders = Действующий приказ:
unit-halted = остановлен
unit-courier = курьер везёт приказ «{ $order }»
unit-flanking = В обходном марше. Может прибыть начиная с цикла { $cycle }.
orders = Приказы
orders-selection = Выбранные отряды
orders-several = Выбрано отрядов: { $units }
orders-deselect = Снять выбор
orders-none = Приказа нет: стоит на месте.
orders-targets = Цель
orders-remove = Убрать: { $step }
orders-gait = Темп
orders-reach = До { $length } см за цикл
orders-halt = Стой
orders-first-cycle = Прибыть начиная с цикла
orders-shares = Фигурки делятся между сторонами в этой пропорции.
orders-share-front = Фронт
orders-share-right = Справа
orders-share-rear = Тыл
orders-share-left = Слева
orders-time = Занятое время цикла
orders-takes =
    { $cycles ->
        [1] { $percent }% цикла
       *[other] займёт циклов: { $cycles }
    }
orders-when-charged = Если атакуют
medieval-orders-when-charged = { orders-when-charged }
medieval-orders-hold-fire = { orders-hold-fire }
orders-hold-fire = Не стрелять
orders-show = Показать противнику
orders-undo = Отменить
orders-redo = Вернуть
odds-against = Цель: { $target }
commit =
    { $cycle ->
        [0] Утвердить расстановку
       *[other] Отдать приказы
    }
commit-sending = Отправка…
commit-waiting = Приказы запечатаны. Ждём противника.
commit-take-back = Отозвать
commit-strike = Убрать недопустимые приказы
commit-slips = Предупреждения

## The log and the dice

log = Журнал
log-empty = Пока ничего не произошло.
log-earlier = Загружаем прежние циклы…
log-deployed = Обе армии вышли на поле.
log-quiet = Обошлось без выстрелов.
medieval-log-quiet = Обошлось без боя.
log-against = { $man } → { $foe }
log-throws = Все броски ({ $rolls })
log-steady = Пройдено проверок самообладания: { $tests }.
log-house =
    { $count ->
        [1] { $terms } ({ origin-house })
       *[other] {"["}домашние: { $terms }]
    }
log-holds = обороняется
log-end = Конец
log-lot = Спорный случай решает жребий.
log-roll = { $unit }: { $roll }.
log-passed = { $passed } из { $rolls }
log-passed-fire-hit =
    { $passed ->
        [0] мимо
        [one] { $passed } попадание
        [few] { $passed } попадания
       *[other] { $passed } попаданий
    }
log-passed-hit = { log-passed-fire-hit }
log-passed-fire-loss =
    { $passed ->
        [0] без потерь
       *[other] { $passed } из { $rolls }
    }
log-dice = Кости: { $faces }. Проверить
log-proof = Как брошены эти кости
log-news = Последний итог
log-result = { cycle }: итоги.
log-result-losses = { $side }: потеряно фигур — { $figures }.
medieval-log-result-losses = { $side }: потеряно воинов — { $figures }.
log-result-bloodless = Потерь нет.
seal-sound = Проверено бросков: { $rolls }
seal-broken = Кости не сходятся
seal-how = Перед каждым циклом сервер связывает себя тайным числом, а каждый игрок добавляет своё случайное. Кости следуют из этих чисел, и никто за столом не может их предугадать или подстроить.
seal-thrown = Этот браузер сам повторил каждый бросок.
seal-throwing = Этот браузер ещё загружает прежние циклы, чтобы повторить их броски.
seal-checking = Проверяем кости…
seal-waiting = Запечатанных бросков, которые будут проверены в конце сражения: { $rolls }.
seal-fault-share = В цикле { $cycle } сервер взял не то число, которое обещал.
seal-fault-nonce = В цикле { $cycle } сервер взял не то число, которое послал этот браузер.
seal-fault-dice = В цикле { $cycle } кость выпала не так, как следует из чисел.
luck = Удача

## The result

score-points = Очки
score-objectives = За рубежи
score-enemy-lost = За потери противника
score-saved = За выведенные войска
score-out-of-action = Фигурок потеряно или бежит
medieval-score-out-of-action = Воинов потеряно или бежит
score-of = { $part } из { $whole }
result-show = Итог и протокол
result-download = Скачать протокол
result-again = Новое сражение
result-verify = В протоколе все приказы и все броски. Любой может проверить его командой

## The rulebook

rulebook = Правила
link-to-rule =
    { $origin ->
        [none] § { $rule }
       *[other] § { $rule } ({ $origin })
    }
rulebook-title = Правила наполеоновской эпохи
medieval-rulebook-title = Правила Средних веков
rulebook-search = Поиск по правилам
rulebook-none = В правилах нет таких слов.
rulebook-of-battle = Для этого сражения, с домашними правилами его сценария
chapter-table = Стол
chapter-cycle = Цикл
chapter-sight = Видимость
chapter-marker = Фишки
chapter-battle = Начало и конец
chapter-scale = Масштаб
chapter-nerve = Самообладание
chapter-shoot = Стрельба
chapter-troops = Войска
chapter-move = Передвижение
chapter-charge = Атаки
chapter-fire = Стрельба
chapter-guns = Артиллерия
chapter-melee = Рукопашная
chapter-morale = Мораль
chapter-terrain = Местность
chapter-general = Генералы
chapter-command = Командование
mark-printed = Так сказано в источнике.
mark-reading = Так мы понимаем источник.
mark-house = Источник молчит, и это добавили мы.

## Refusals, by their codes

trouble-unreachable = Сервер не отвечает. Проверьте связь и то, что он запущен.
trouble-malformed = Сервер не понял эту страницу. Обновите её.
trouble-too-large = Это больше, чем сервер принимает за раз.
trouble-too-many = Достигнут предел: { $most }. Если не открывается сражение, закройте его в других вкладках.
trouble-rate-limited = Слишком часто. Подождите немного и повторите.
trouble-not-found = На сервере нет такого адреса.
trouble-foreign-origin = Сервер не ждёт обращений по этому адресу. Его владельцу нужно задать --public-url.
trouble-hello-first = Соединение началось с ошибки. Обновите страницу.
trouble-unknown-scenario = На сервере нет такого сценария.
trouble-unknown-seat = Это место больше не ваше. Его оставили, освободили по решению капитана или посредника или перенесли на другое устройство; либо сражение удалено.
trouble-unknown-invitation = Приглашение недействительно. Возможно, оно обрезано или отменено: попросите новую ссылку.
trouble-seat-taken = Приглашение уже использовано, место занято.
trouble-secret-in-use = Ключ этого браузера уже занимает другое место.
trouble-battle-over = Сражение окончено.
trouble-wrong-opening = Слишком поздно: цикл уже сыгран.
trouble-stale-revision = Приказы изменены в другой вкладке. Теперь показаны они.
trouble-already-committed = Приказы уже отданы. Чтобы изменить их, отзовите.
trouble-not-committed = Отзывать нечего: приказы не отданы.
trouble-illegal-orders = Эти приказы недопустимы.
trouble-no-draw-offer = Ничья не предложена.
trouble-unavailable = Сервер не смог это сохранить. Повторите чуть позже.
trouble-fault = На сервере произошёл сбой. Ничего не изменилось.
trouble-busy = Сервер занят другими записями. Попробуйте через минуту.
trouble-too-slow = Файл шёл слишком долго.
