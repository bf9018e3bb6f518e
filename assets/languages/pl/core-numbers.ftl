number-decimal-mark = { "," }
number-thousands = { $thousands } { $rest }
date-short = { $day }.{ $month }.{ $year }
