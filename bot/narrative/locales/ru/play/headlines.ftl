### Заголовок раунда: одна строка без точки. Она же служит уведомлением.

headline-felled = { $who } выводит из строя { $other_acc }
headline-felled-unseen = { $other } выходит из строя
headline-rescued = { $who } спасает { $other_acc }
headline-rescued-unseen = { $other } снова в строю
headline-wounded = { $who } ранит { $other_acc }
headline-wounded-unseen = { $other } получает рану
headline-hit = { $who } попадает в { $other_acc }
headline-missed = Все атаки мимо
headline-lull = Затишье
