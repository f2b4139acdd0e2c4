# sed, grep and the other text tools.
$ printf 'a: 1\nb: 22\n  c: 3\nd: 1\ne: 5' > f
$ sed -n '/b/,/d/p;$=' f; sed '2d;s/\([a-z]\): \(.*\)/\2=\1 (&)/' f
| b: 22
|   c: 3
| d: 1
| 5
| 1=a (a: 1)
|   3=c (c: 3)
| 1=d (d: 1)
| 5=e (e: 5)
\ no newline
$ sed -E -e '/^a/a\  new: x' -e '/^d/i top' -e '/c:/c\changed' -e 's/2+/\n/' -e '$a end' f
| a: 1
|   new: x
| b: 
|
| changed
| top
| d: 1
| e: 5
| end
$ sed '/^b/{n;s/3/4/};1!y/abc/ABC/' f; echo; sed '0,/1/s//one/;s/2/x/2;3q' f
| a: 1
| b: 22
|   C: 4
| d: 1
| e: 5
| a: one
| b: 2x
|   c: 3
$ sed 's/a/b' f; sed 's/a/b/z' f; sed k f; sed p none
! sed: -e expression #1, char 5: unterminated `s' command
! sed: -e expression #1, char 7: unknown option to `s'
! sed: -e expression #1, char 1: unknown command: `k'
! sed: can't read none: No such file or directory
? 2
$ grep -n -A1 -e ^a -e ^d f; grep -c 1 f; grep -vi B f; grep -oE '[0-9]+' f; grep -w 2 f; grep -B1 'b\|e' f f; grep x none
| 1:a: 1
| 2-b: 22
| --
| 4:d: 1
| 5-e: 5
| 2
| a: 1
|   c: 3
| d: 1
| e: 5
| 1
| 22
| 3
| 1
| 5
| f-a: 1
| f:b: 22
| --
| f-d: 1
| f:e: 5
| --
| f-a: 1
| f:b: 22
| --
| f-d: 1
| f:e: 5
! grep: none: No such file or directory
? 2
$ head -2 f; tail -n +4 f; echo; head -n -4 f; tail -c 3 f; echo; wc f; cat f | wc; wc -l f f
| a: 1
| b: 22
| d: 1
| e: 5
| a: 1
| : 5
|  4 10 27 f
|       4      10      27
|  4 f
|  4 f
|  8 total
$ sort -k2n f; sort -t: -k2,2 -r f; cut -d' ' -f2 f | sort | uniq -c; cut -c1-2,4 f
| a: 1
| d: 1
|   c: 3
| e: 5
| b: 22
| e: 5
|   c: 3
| b: 22
| d: 1
| a: 1
|       1 
|       2 1
|       1 22
|       1 5
| a:1
| b:2
|   :
| d:1
| e:5
$ echo 'Hello  you' | tr a-z A-Z | tr -s ' ' | tr -d '[:space:]'; seq 3 -1 1; seq -s, 3; seq 3 | xargs -n2 echo n
| HELLOYOU3
| 2
| 1
| 1,2,3
| n 1 2
| n 3
$ printf 'hi\xff' | base64; echo aGk= | base64 -d; echo aGk | base64 -d; printf '\t\xc2\xa0\r\n' | cat -A
| aGn/
| hihi^IM-BM- ^M$
! base64: invalid input
$ sed 's/22/2/;/^d/d' f > g; diff -u f g; diff f g
| --- f
| +++ g
| @@ -1,5 +1,4 @@
|  a: 1
| -b: 22
| +b: 2
|    c: 3
| -d: 1
|  e: 5
| \ No newline at end of file
| 2c2
| < b: 22
| ---
| > b: 2
| 4d3
| < d: 1
? 1
$ mkdir d; mkdir d; cp f d; cp d e; cp -r d e; mv g e/h; rm d; rm none; ls . e none; echo x | tee t; rm -r d e; ls
| .:
| d
| e
| f
|
| e:
| f
| h
| x
| f
| t
! mkdir: cannot create directory ‘d’: File exists
! cp: -r not specified; omitting directory 'd'
! rm: cannot remove 'd': Is a directory
! rm: cannot remove 'none': No such file or directory
! ls: cannot access 'none': No such file or directory
