number-decimal-mark = { "." }
number-thousands = { $thousands },{ $rest }
date-short = { $year }-{ $month }-{ $day }
