# Emails and posts to the club's channel. Only the server says these.

# As strftime reads it.
post-time-format = %d.%m, %H:%M %Z
post-umpire = Посредник
post-stop = Отключить эти письма:
post-confirm-subject = подтвердите адрес
post-confirm = Кто-то попросил присылать на этот адрес уведомления о сражении в Tinfield. Если это вы, откройте ссылку ниже в течение двух дней. Если нет, ничего не делайте: на неподтверждённый адрес уведомления не приходят.
post-joined-subject =
    { $role ->
        [umpire] обе стороны в сборе
       *[player] противник принял вызов
    }
post-joined =
    { $role ->
        [umpire] Обе стороны заняли свои места.
       *[player] Противник занял своё место.
    }
post-cycle =
    { $cycle ->
        [0] расстановку
       *[other] цикл { $cycle }
    }
post-orders-subject = ваш ход
post-orders = Пора отдать приказы на { post-cycle }.
post-orders-by-subject = ваш ход
post-orders-by = Пора отдать приказы на { post-cycle }. Срок: { $deadline }.
post-deadline-subject = близится срок
post-deadline = Время на { post-cycle } истекает { $deadline }. Тогда будет сыгран ваш сохранённый черновик.
post-proposal-subject = предложение противника
post-proposal =
    Противник предлагает { $kind ->
        [draw] ничью
        [pause] паузу
        [adjourn] отложить сражение
        [resume] продолжить
        [clock] изменить контроль времени
        [umpire] пригласить посредника
       *[rematch] реванш
    } и ждёт ответа.
post-dispute-subject = спор
post-dispute =
    { $role ->
        [umpire] Игрок начал спор и ждёт вашего ответа.
       *[player] В сражении начат спор.
    }
post-won-subject = сражение окончено
post-won = Победа — { $winner }: { $ending }.
post-drawn-subject = сражение окончено
post-drawn = Ничья: { $ending }.
