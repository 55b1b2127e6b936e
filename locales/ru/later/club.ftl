### Клуб: вход, страница и учётная запись участника, список участников.

## Вход

club-unnamed = Клуб
club-unfounded = На этом сервере ещё нет клуба. Хозяин сервера основывает его по ссылке, которую сервер печатает при запуске.
club-shut = Этот сервер — для участников клуба. Войдите, чтобы играть.
club-by-invitation = Нет учётной записи? В клуб вступают по приглашению: попросите ссылку у координатора.
club-username = Логин
club-username-hint = Нужен для входа. Без пробелов.
club-password = Пароль
club-password-hint = Не короче { $least } знаков. Хорошо подходят несколько случайных слов.
club-new-password = Новый пароль
club-old-password = Нынешний пароль
club-show = Показать набранное
club-name = Ваше имя
club-name-hint = Его видят другие участники.
club-forgotten = Не получается войти?
club-forgotten-how = Ссылку для смены пароля может дать владелец клуба, а также хозяин сервера командой
club-too-many-tries = Слишком много попыток. Подождите четверть часа или попросите у владельца клуба ссылку для смены пароля.
club-found-title = Основать клуб
club-found-lead = Это будет первая учётная запись на сервере. Вы станете владельцем и пригласите остальных.
club-found-go = Основать клуб
club-join-title = Вступить в клуб
club-join-lead =
    Вас приглашают { $role ->
        [owner] стать владельцем
        [coordinator] стать координатором
       *[member] стать участником
    }. С учётной записью ваши сражения доступны на любом устройстве, и вы можете играть в кампаниях клуба.
club-join-go = Вступить в клуб
club-join-again = Вы уже вошли как { $name }. Так вы создадите вторую учётную запись и истратите ссылку.
club-reset = Новый пароль
club-reset-lead = На этом устройстве вы войдёте, а на всех остальных сеанс закончится.
club-reset-go = Сохранить и войти
club-seat-sign-in = В этом браузере нет места в этом сражении. Если вы играете в нём как участник клуба, войдите, и оно откроется.
club-no-seat = У вас нет места в этом сражении. Если вы начали его по ссылке, откройте браузер, в котором играли, и закрепите сражение за собой на странице клуба.
club-sign-out = Выйти
club-still-in = Выйти не удалось.

## Страницы участника

club-tab-home = Главная
club-tab-members = Участники
club-tab-account = Профиль
club-tab-settings = Настройки
club-campaigns = Кампании
club-new-campaign = Новая кампания
club-no-campaigns = Пока нет. Их начинает координатор.
club-no-campaigns-yours = Пока нет. Начните кампанию на карте или лигу.
club-campaign-due = Ждут ваших приказов
club-campaign-battle = Вас ждут в сражении
club-campaign-vacant = Есть места
club-campaign-gathering = Ещё не началась
club-campaign-waiting = Приказов не ждут
club-campaign-running = Идёт
club-campaign-over = Окончена
club-seats-taken = Занято мест: { $taken } из { $seats }
club-turn = Ход { $turn } из { $last }
club-round = Тур { $turn } из { $last }
club-you-play = Вы играете
club-run-by = Координатор: { $name }
club-no-battles = Пока нет. Сражения, которые вы начнёте или примете после входа, будут здесь на любом устройстве.
club-loose = Только в этом браузере
club-loose-lead = Эти сражения начаты без учётной записи. Закрепите свои за собой, и они появятся на других ваших устройствах.
club-claim = Закрепить за собой
club-claim-all = Закрепить все
club-claim-refused = Сражение «{ $title }» закрепить нельзя: место принадлежит другому участнику, или у вас в нём уже другая роль.
club-first-steps = С чего начать
club-step-name = Назвать клуб
club-step-invite = Пригласить участников
club-profile = Имя и язык
club-language = Язык
club-language-en = English
club-language-ru = Русский
club-save = Сохранить
club-saved = Сохранено
club-change-password = Сменить пароль
club-password-changed = Пароль изменён. На других устройствах сеанс закончен.
club-wrong-old-password = Нынешний пароль указан неверно.
club-devices = Устройства
club-devices-lead = Забыли где-то выйти? Сеанс закончится на всех устройствах, и на этом тоже. Сражения вас дождутся.
club-sign-out-everywhere = Выйти везде
club-club-name = Название клуба
club-casual = Разрешить сражения без учётной записи
club-casual-hint = Тогда любой, кому доступен сервер, может играть, сохранять сценарии и открывать протоколы. Иначе — только участники клуба.

## Участники и приглашения

club-role = Роль
club-role-member = Участник
club-role-coordinator = Координатор
club-role-owner = Владелец
club-may-member = Играет в сражениях и кампаниях.
club-may-coordinator = Ещё начинает и ведёт кампании, приглашает участников.
club-may-owner = Ещё назначает роли, сбрасывает пароли и исключает из клуба.
club-member-name = Имя
club-joined = В клубе с
club-search = Найти участника
club-count = Всего: { $count }
club-found = Найдено: { $count } из { $all }
club-manage = Изменить
club-set-role = Назначить роль
club-lost-password = Забытый пароль
club-reset-how = Тот, кто откроет ссылку, задаст новый пароль для логина { $username }, поэтому никому другому её не давайте.
club-make-reset = Создать ссылку для смены пароля
club-reset-link = Ссылка для смены пароля
club-link-lasts = Скопируйте её сейчас: больше она показана не будет. Действует один раз, срок — { $until }.
club-removal = Исключение
club-removal-lead = Учётная запись закрывается, сеансы на всех устройствах заканчиваются. Протоколы сражений остаются. Отменить это нельзя.
club-keep = Отмена
club-remove = Исключить из клуба…
club-remove-sure = Исключить: { $name }
club-invite = Пригласить в клуб
club-invite-note = Для кого
club-invite-note-hint = Необязательно: пометка для списка приглашений. Каждому нужна своя ссылка.
club-invite-go = Создать приглашение
club-invite-link = Ссылка-приглашение
club-unused = Неиспользованные приглашения
club-no-invitations = Таких нет.
club-anybody = Без пометки
club-until = Срок: { $until }
club-revoke = Отозвать

## Отказы

trouble-wrong-password = Неверный логин или пароль.
trouble-bad-password = Длина пароля — от { $least } до { $most } знаков, и он не должен совпадать с логином.
trouble-bad-username = Логин — не больше { $most } букв, цифр и знаков . _ - @, без пробелов.
trouble-username-taken = Этот логин уже занят. Выберите другой.
trouble-name-taken = Это имя уже носит другой участник. Добавьте фамилию или инициал.
trouble-unknown-link = Эта ссылка использована, устарела, отозвана или обрезана. Если вы сами ею воспользовались, войдите; иначе попросите новую.
trouble-unknown-member = В клубе нет такого участника.
trouble-last-owner = У клуба должен быть владелец. Сначала назначьте другого.
