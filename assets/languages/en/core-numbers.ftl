### Numbers and dates. A fraction in any message is written with the decimal mark.

number-decimal-mark = { "." }
# $rest is the last three digits.
number-thousands = { $thousands },{ $rest }
# $month and $day have two digits.
date-short = { $year }-{ $month }-{ $day }
