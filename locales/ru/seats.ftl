## Why something was refused at a seat

trouble-not-a-player = Это может сделать только игрок.
trouble-not-captain = Это может сделать только капитан стороны.
trouble-not-umpire = Это может сделать только посредник.
trouble-not-yours = На это у вас нет права.
trouble-seat-empty = Это место никем не занято.
trouble-last-player = Последний игрок стороны не может уйти. Передайте место по ссылке или сдайтесь.
trouble-umpire-or-player = Кто создаёт сражение с посредником, сам становится посредником и не играет.
trouble-no-such-proposal = Это предложение уже снято.
trouble-no-such-dispute = Этот спор уже закрыт.
trouble-already-disputed = У вашей стороны уже есть спор, ждущий ответа.
trouble-not-paused = Сражение не приостановлено.
trouble-not-over = Сражение ещё не окончено.
trouble-not-abandoned = Срок ожидания ещё не вышел.
trouble-unknown-zone = Сервер не знает такого часового пояса.
trouble-bad-time = Это время уже прошло или слишком далеко.
trouble-bad-text = Текст пуст, слишком длинен или содержит невидимый управляющий символ.
trouble-used-up = В этом сражении больше нельзя: предел исчерпан.
