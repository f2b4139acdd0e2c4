# Suggestions for a verb that kubectl lacks, and the answer to a subcommand that it lacks.
$ kubectl ge
! error: unknown command "ge" for "kubectl"
!
! Did you mean this?
! 	set
! 	get
! 	cp
? 1
$ kubectl de pods
! error: unknown command "de" for "kubectl"
!
! Did you mean this?
! 	set
! 	get
! 	delete
! 	describe
! 	cp
! 	debug
? 1
$ kubectl list pods
! error: unknown command "list" for "kubectl"
!
! Did you mean this?
! 	get
! 	wait
? 1
$ kubectl ps
! error: unknown command "ps" for "kubectl"
!
! Did you mean this?
! 	get
! 	cp
! 	wait
? 1
$ kubectl rm pod a
! error: unknown command "rm" for "kubectl"
!
! Did you mean this?
! 	run
! 	delete
! 	cp
? 1
$ kubectl -n x APLY
! Error: flags cannot be placed before plugin name: -n
? 1
$ kubectl api
! error: unknown command "api" for "kubectl"
!
! Did you mean this?
! 	cp
! 	api-versions
! 	api-resources
? 1
$ kubectl set foo
! error: unknown command "foo"
! See 'kubectl set -h' for help and examples
? 1
$ kubectl rollout restat deploy/web
! error: unknown command "restat deploy/web"
! See 'kubectl rollout -h' for help and examples
? 1
$ kubectl create secret foo
! error: unknown command "foo"
! See 'kubectl create secret -h' for help and examples
? 1
$ kubectl create foo
! error: Unexpected args: [foo]
! See 'kubectl create -h' for help and examples
? 1
$ kubectl --foo get
! error: unknown flag: --foo
! See 'kubectl --help' for usage.
? 1
