# replace with dry runs, subresources and --force.
$ kubectl create deployment web --image=nginx $do > web.yaml
$ kubectl replace -f web.yaml --dry-run=client
| deployment.apps/web replaced (dry run)
$ kubectl replace -f web.yaml --force -o name
| deployment.apps/web
$ kubectl replace -f web.yaml --force -o name
| deployment.apps/web
| deployment.apps/web
$ kubectl replace -f web.yaml --force --grace-period=0
| deployment.apps "web" deleted from default namespace
| deployment.apps/web replaced
$ kubectl replace -f web.yaml --timeout=1s
! error: --timeout must have --force specified
? 1
$ kubectl replace
! error: must specify one of -f and -k
? 1
$ sed 's/status: {}/status: {replicas: 3}/' web.yaml | kubectl replace -f - --subresource=status -o jsonpath='{.status}{"\n"}'
| {"replicas":3}
$ kubectl replace -f web.yaml --subresource=scale
! Error from server (BadRequest): error when replacing "web.yaml": Deployment in version "v1" cannot be handled as a Scale: converting (v1.Deployment) to (autoscaling.Scale): unknown conversion
? 1
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {generateName: a-}}' | kubectl replace -f -
! error: error when replacing "STDIN": resource name may not be empty
? 1
$ sed 's/replicas/replcas/' web.yaml | kubectl replace --force -f -
| deployment.apps "web" deleted from default namespace
! Error from server (BadRequest): Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.replcas"
? 1
$ kubectl get deploy
! No resources found in default namespace.
