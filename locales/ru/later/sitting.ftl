### Сражение между людьми: часы, соглашения, места и чат.

## Часы

clock-left = Осталось времени
clock-due = Срок: { $at }
clock-held = Часы остановлены
clock-warning = Время на исходе. Черновик сыграет как есть.
hold-paused = Игра на паузе. Приказы писать можно.
hold-umpire = Посредник остановил игру. Приказы писать можно.
hold-until = Продолжение: { $at }.
hold-disputed = Часы стоят, пока посредник не решит спор.
hold-empty-seat = Часы пойдут, когда у обеих сторон будет игрок.
hold-deserted = Несколько циклов никто не играл. Часы пойдут, как только кто-то отдаст приказы.
late-draft = { cycle }: ваше время вышло, и сыграл черновик.
late-standing = { cycle }: ваше время вышло, и отряды выполняли прежние приказы.
late-ally = { cycle }: у союзника вышло время.
late-enemy = { cycle }: у противника вышло время.
tidings = Новости
after-ruling = Проверьте приказы и отдайте их.
after-rewind = Цикл переигрывается с новыми костями. Напишите приказы заново.

## Соглашения

propose = Предложить
propose-lead = На всё это нужно согласие противника, и всё попадёт в протокол. Часы: { $clock }.
propose-kind-pause = Пауза
propose-kind-resume = Продолжить игру
propose-kind-adjourn = Отложить партию
propose-kind-clock = Изменить часы
propose-kind-umpire =
    { $other ->
        [true] Позвать другого посредника
       *[false] Позвать посредника
    }
propose-lead-pause = Часы стоят и циклы не разыгрываются, пока вы не договоритесь продолжить.
propose-lead-resume = Часы пойдут с того места, где остановились.
propose-lead-adjourn = Пауза, которая сама кончится в назначенный час.
propose-lead-clock = Для этого цикла и всех следующих.
propose-lead-umpire = Он будет видеть обе стороны и решать споры. Каждая сторона пошлёт ему ссылку.
propose-until = Когда продолжить
propose-resume = Предложить продолжить
proposal-draw = ничью
proposal-pause = паузу
proposal-adjourn = отложить партию (продолжение: { $until })
proposal-resume = продолжить игру
proposal-clock = изменить часы ({ $clock })
proposal-umpire = позвать посредника
proposal-rematch = реванш со сменой сторон
proposal-made = Вы предложили { $what }.
proposal-received = Противник предлагает { $what }.
proposal-declined = Вы предлагали { $what }, но противник отказался.
proposal-captain = Отвечает ваш старший.
proposal-accept = Принять
proposal-decline = Отклонить
proposal-take-back = Отозвать предложение
rematch = Реванш со сменой сторон
rematch-enter = К реваншу
claim-lead = Противник перестал играть.
umpire-awaited = Посреднику нужна ссылка от каждой стороны.
umpire-link = Получить ссылку
umpire-two-links = Он займёт место, когда откроет и эту ссылку, и ссылку противника.

## Споры

flag = Оспорить
flag-roll = один бросок
flag-lead = Часы встанут, пока посредник не ответит. Противник узнает лишь, что вы что-то оспорили.
flag-no-umpire = В этом сражении нет посредника, и часы не встанут. Спор попадёт в протокол, а старшие могут договориться позвать посредника.
flag-reason = Что не так?
flag-how = Чтобы указать момент, сначала остановите на нём повтор. Чтобы указать бросок, нажмите на его кости в журнале.
dispute-open = Спор ждёт решения посредника.
dispute-unheard = Открыт спор, но решить его некому: посредника нет.
dispute-drop = Снять спор

## Места

seat-empty = место свободно
seat-kept = место сохранено с прошлого сражения
seat-you = это вы
seat-here = в сети
seat-away = не в сети
seat-bot = компьютер
seat-captain = старший
seat-in = приказы отданы
seat-writing = пишет приказы
seat-invite = Пригласить
seat-renew = Новая ссылка
seat-link = Ссылка: { $name }
seat-promote = Сделать старшим
seat-remove = Удалить
seat-remove-lead = Он потеряет место, а его отряды перейдут к вам, пока место не займёт другой.
seat-leave = Уйти
seat-leave-lead = Вы потеряете место, и ваша сторона продолжит без вас.
seat-sure = Освободить место
take-command = Принять командование
take-command-lead = Ваш старший перестал играть.
team-awaited = Ещё не отдали приказы: { $names }.
team-in = Союзники отдали приказы.
team-no-units = У вас нет отрядов. Их раздаёт старший.
deal = Кто чем командует
deal-lead = Передайте бригаду целиком или раскройте её и делите по отрядам. Кто получил или отдал отряд, отдаёт приказы заново.
deal-to = Кто командует: { $name }
deal-whole = { $name } и все его войска
deal-all-rest = все, у кого нет генерала
deal-rest = Без генерала
deal-units =
    { $units ->
        [one] { $units } отряд
        [few] { $units } отряда
       *[many] { $units } отрядов
    }
deal-shared = Поделена
deal-empty = { $name } (свободно)

## Чат

channels = Кто слышит
channel-side = Своим
channel-side-heard = Только своей стороне
channel-table = Всем
channel-table-heard = Всем за столом
channel-umpire = Посреднику
channel-umpire-heard = Своей стороне и посреднику
channel-army = { $army }
channel-army-heard = Только одной стороне: { $army }
talk-message = Сообщение
talk-send = Отправить
talk-attach = Приложить метку или стрелку
talk-show = Показать на карте
talk-earlier = Более ранние сообщения
talk-empty = Здесь ещё ничего не сказано. Чат в протокол не попадает.
talk-pointed =
    { $unit ->
        [none] { $name } ставит метку на карте.
       *[other] { $name } ставит метку в { $length } см от отряда { $unit }.
    }

## Оповещения и зрители

alerts = В этом браузере
alerts-lead = Заголовок вкладки показывает, когда сражение ждёт вас. Пока страница открыта, а вы заняты другим, она может и позвать вас.
alerts-popup = Уведомлением
alerts-chime = Звуком
alerts-no-insecure = Браузеры разрешают уведомления только страницам, открытым по HTTPS, а эта открыта без него.
alerts-no-absent = Этот браузер не даёт страницам показывать уведомления.
alerts-no-denied = Уведомления для этого сайта запрещены. Их можно разрешить в настройках браузера.
watch-revoke = Удалить зрителей и создать новую ссылку
watch-revoked = Прежняя ссылка больше не работает.
