### Пометки в записи и названия её шагов. Схема описана в начале en/notes.ftl.

note-by = { $what } ({ $who })
note-because = { $what } { $who }: «{ $reason }»
note-umpire = Посредник
note-seat =
    { $place ->
        [1] { $army }
       *[other] { $army }, место { $place }
    }
note-late = У одной из армий вышло время: { $army }.

note-paused = Игра приостановлена.
note-resumed = Игра продолжается.
note-adjourned =
    { $time ->
        [none] Игра отложена.
       *[other] Игра отложена до { $time }.
    }
note-deadline =
    { $time ->
        [none] У этих приказов нет срока.
       *[other] Срок этих приказов — { $time }.
    }
note-extended = Срок истёк, пока сервер не работал, и перенесён на { $time }.
note-clock =
    { $kind ->
        [minutes] Новый контроль времени: { $minutes } мин на цикл.
        [daily] Новый контроль времени: цикл в день, в { $time } ({ $zone }).
       *[none] Контроль времени отменён.
    }
note-forced = Цикл разыгран, не дожидаясь приказов.
note-reassigned = Место освобождено для другого игрока: { $seat }.
note-seated = В игру вступил запасной: { $seat }.
note-promoted = В армии новый старший: { $seat }.
note-assigned = Войска армии распределены заново: { $seat }.
note-umpire-invited = Приглашён посредник.
note-umpire-seated = Посредник занял своё место.
note-tickets-revoked = Зрители удалены.
note-disputed = Заявлен протест.
note-answered = На протест дан ответ.
note-dropped = Протест снят.
note-lot = Брошен жребий: { $outcomes }.
note-drawn = Жребий выпал на { $outcome }.

step-ruling =
    { $cycle ->
        [0] Решение { $number }, при расстановке
       *[other] Решение { $number }, перед циклом { $cycle }
    }
step-rewind = Возврат назад
step-restore = Восстановление из копии
step-try = { $title }, попытка { $number }
step-undone = { $title } (отменено)
