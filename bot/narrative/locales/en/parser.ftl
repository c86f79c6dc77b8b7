ask-unknown = I could not make out “{ $words }”.
