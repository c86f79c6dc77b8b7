### Fields and keywords of forms, files and sheets. Attributes are other ways to type them.

entry-field-name = name
    .b = character
    .c = character name
    .d = full name
entry-field-player = player
    .b = owner
    .c = played by
entry-field-gender = gender
    .b = sex
entry-field-rank = rank
entry-field-short_name = short_name
    .b = callsign
    .c = call sign
    .d = nickname
entry-field-notes = notes
    .b = note
    .c = biography
    .d = bio
    .e = description
entry-field-awards = awards
    .b = award
    .c = medals

entry-value-masculine = masculine
    .b = male
    .c = m
    .d = man
    .e = he
entry-value-feminine = feminine
    .b = female
    .c = f
    .d = woman
    .e = she
entry-value-neuter = neuter
    .b = it
