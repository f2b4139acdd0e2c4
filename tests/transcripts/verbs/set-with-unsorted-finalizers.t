# Unsorted finalizers give an unchanged object a patch, so `set` announces an update.
$ k create deploy web --image=nginx
| deployment.apps/web created
$ k set env deploy web A-
$ k patch deploy web --type=merge -p '{"metadata":{"finalizers":["example.com/b","example.com/a"]}}'
| deployment.apps/web patched
$ k set env deploy web A-
| deployment.apps/web env updated
$ k set env deploy web --list
| # Deployment web, container nginx
$ k set env deploy web A- --dry-run=client
| deployment.apps/web env updated (dry run)
$ k set image deploy web nginx=nginx
| deployment.apps/web image updated
$ k set image deploy web other=nginx
| deployment.apps/web image updated
! error: unable to find container named "other"
? 1
$ k set resources deploy web -c other --limits=cpu=1
! error: unable to find container named other
? 1
$ k rollout resume deploy web
! error: deployments.apps "web" is not paused
? 1
$ k rollout pause deploy web
| deployment.apps/web paused
$ k rollout pause deploy web
! error: deployments.apps "web" is already paused
? 1
$ k label deploy web app=web
| deployment.apps/web not labeled
$ KUBE_EDITOR="sed -i '1a # note'" k edit deploy web
! Edit cancelled, no changes made.
$ k get deploy web -o jsonpath='{.metadata.finalizers} {.metadata.generation}'
| ["example.com/b","example.com/a"] 2
\ no newline
