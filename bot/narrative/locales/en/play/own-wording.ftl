### A GM's own words for an item or a spell.

own-wording = { $before }{ $name }{ $after }
entry-field-story = story
    .b = wording
own-wording-many = **{ $field }** may have up to { $limit } wordings.
own-wording-unknown = **{ $field }** has { $name }, which stands for nobody. It may have: { $known }.
own-wording-nobody = **{ $field }** must say who acts. Put { $name } into “{ $text }”.
