# Escaped keys, existence filters, steps, nulls, an unclosed range and templates in files.
$ kubectl create deploy web --image=nginx --image=redis --image=httpd --port=80
| deployment.apps/web created
$ kubectl annotate deploy web example.com/a.b='<x>'
| deployment.apps/web annotated
$ kubectl get deploy web -o jsonpath='{.metadata.annotations.example\.com/a\.b} {.metadata.annotations}'
| <x> {"example.com/a.b":"\u003cx\u003e"}
\ no newline
$ kubectl get deploy web -o jsonpath="{.metadata.annotations['example\.com/a\.b']}"
| <x>
\ no newline
$ kubectl get deploy web -o jsonpath='{..containers[?(@.ports)].name}|{..containers[::2].name}|{..containers[-2:].name}|{..containers[?(@.name > "o")].name}'
| nginx|nginx httpd|redis httpd|redis
\ no newline
$ kubectl get deploy web -o jsonpath='{range ..containers[*]}{.name}{$.kind};'
| nginx;redis;httpd;Deployment;
\ no newline
$ kubectl get deploy web -o jsonpath='{range .nope[*]}x{end}y{1}{1.5}{true}{.spec.selector.*}'
| y11.5true{"app":"web"}
\ no newline
$ kubectl autoscale deploy web --max=2 --dry-run=client -o jsonpath='{.status.currentMetrics}|{.status.currentMetrics[0]}|{.status.currentMetrics.a}'
| null||
\ no newline
$ kubectl get deploy web -o jsonpath-as-json='{.kind}{.nope}'
| [
|     "Deployment"
| ]
| []
$ echo '{.metadata.name}' > t.txt && kubectl get deploy web -o jsonpath-file=t.txt
| web
$ kubectl get deploy web -o jsonpath --template='{.kind}'
| Deployment
\ no newline
$ kubectl get deploy -o jsonpath='{.kind} {.items[0].metadata.managedFields[*].manager}'
| List kubectl-create kubectl-annotate
\ no newline
$ kubectl get deploy web -o jsonpath=.kind
| .kind
\ no newline
