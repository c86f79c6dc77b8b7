### Собственные слова мастера для предмета или заклинания.

own-wording = { $before }{ $name }{ $after }
entry-field-story = рассказ
    .b = фраза
own-wording-many = В поле **{ $field }** может быть не больше { $limit } вариантов.
own-wording-unknown = В поле **{ $field }** стоит { $name }, но такой подстановки нет. Есть такие: { $known }.
own-wording-nobody = В поле **{ $field }** не сказано, кто действует. Вставьте { $name } во фразу «{ $text }».
