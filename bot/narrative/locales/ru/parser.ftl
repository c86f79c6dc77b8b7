ask-unknown = Не удалось разобрать «{ $words }».
