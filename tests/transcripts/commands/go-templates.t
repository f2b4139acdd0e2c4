# Fields, ranges, conditions, variables and functions in -o go-template.
$ kubectl create secret generic db --from-literal=user=admin --from-literal=pass.word=x && kubectl create deploy web --image=nginx --image=redis --replicas=2
| secret/db created
| deployment.apps/web created
$ kubectl get secret db -o go-template='{{.data.user | base64decode}} {{index .data "pass.word"}} {{len .data}}{{"\n"}}'
| admin eA== 2
$ kubectl get secret db -o go-template='{{range $k, $v := .data}}{{printf "%-12s %s\n" $k ($v | base64decode)}}{{end}}'
| pass.word    x
| user         admin
$ kubectl get deploy -o go-template='{{range .items}}{{.metadata.name}}:{{range $i, $c := .spec.template.spec.containers}} {{$i}}={{$c.image}}{{end}}{{end}}'
| web: 0=nginx 1=redis
\ no newline
$ kubectl get deploy web --template='{{if .spec.paused}}paused{{else if gt .spec.replicas 1}}many{{else}}one{{end}} {{.nope}} {{.metadata.labels}}'
| many <no value> map[app:web]
\ no newline
$ kubectl get deploy web -o template='{{with .spec.strategy -}} {{.type}} {{$.kind}} {{- end}} {{(index .spec.template.spec.containers 1).name}} {{printf "%d" .spec.replicas}}'
| RollingUpdate Deployment redis 2
\ no newline
$ kubectl get deploy web -o go-template='{{if and (eq .kind "Deployment") (not .status.replicas)}}idle{{end}} {{.nope.deeper}} {{index .metadata.labels "nope"}}'
| idle <no value> <no value>
\ no newline
