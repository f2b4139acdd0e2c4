# Names and selectors outrank --all in most verbs; delete and view-last-applied refuse the mixture.
$ kubectl create deployment web --image=nginx && kubectl create deployment db --image=redis
| deployment.apps/web created
| deployment.apps/db created
$ kubectl scale deploy web --all --replicas=2
| deployment.apps/web scaled
$ kubectl scale deploy --all -l app=db --replicas=2
| deployment.apps/db scaled
$ kubectl scale --all --replicas=2
! error: You must provide one or more resources by argument or filename.
! Example resource specifications include:
!    '-f rsrc.yaml'
!    '--filename=rsrc.json'
!    '<resource> <name>'
!    '<resource>'
? 1
$ kubectl label deploy/web --all tier=front
| deployment.apps/web labeled
$ kubectl apply view-last-applied deploy web --all
! error: name cannot be provided when a selector is specified
? 1
$ kubectl delete deploy web --all
! error: name cannot be provided when a selector is specified
? 1
