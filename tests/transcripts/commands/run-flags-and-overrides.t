# Arguments, overrides, image names and the flags that run refuses.
$ kubectl run --image=x
! error: NAME is required for run
! See 'kubectl run -h' for help and examples
? 1
$ kubectl run a b c --image=x --privileged -n default --save-config --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"run":"a"},"name":"a","namespace":"default"},"spec":{"containers":[{"args":["b","c"],"image":"x","name":"a","resources":{},"securityContext":{"privileged":true}}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always"},"status":{}}
$ kubectl run s --image=x --save-config -o jsonpath='{.metadata.annotations}'
| {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"Pod\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"s\",\"labels\":{\"run\":\"s\"}},\"spec\":{\"containers\":[{\"name\":\"s\",\"image\":\"x\",\"resources\":{}}],\"restartPolicy\":\"Always\",\"dnsPolicy\":\"ClusterFirst\"},\"status\":{}}\n"}
\ no newline
$ kubectl run a --image=x --restart=x
! error: invalid restart policy: x
! See 'kubectl run -h' for help and examples
? 1
$ kubectl run a --image=x --image-pull-policy=x
! error: invalid image pull policy: x
! See 'kubectl run -h' for help and examples
? 1
$ kubectl run a --image=x --env=A
! error: invalid env: A
? 1
$ kubectl run a --image=x --labels=a
! error: unexpected label spec: a
? 1
$ kubectl run a --image=x --annotations=a
! error: invalid annotations format: a
? 1
$ kubectl run a --image=x --port=a
! error: strconv.Atoi: parsing "a": invalid syntax
? 1
$ kubectl run a --image=x --expose
! error: --port must be set when exposing a service
! See 'kubectl run -h' for help and examples
? 1
$ kubectl run a --image=x --overrides=x
! error: Invalid JSON Patch
? 1
$ kubectl run a --image=x --overrides='{"spec":{"foo":1,"containers":[{"name":"a","tty":true}]}}' --override-type=strategic --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"run":"a"},"name":"a"},"spec":{"containers":[{"image":"x","name":"a","resources":{},"tty":true}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always"},"status":{}}
$ kubectl run a --image=x --overrides='[{"op":"add","path":"/spec/hostname","value":"h"}]' --override-type=json --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"run":"a"},"name":"a"},"spec":{"containers":[{"image":"x","name":"a","resources":{}}],"dnsPolicy":"ClusterFirst","hostname":"h","restartPolicy":"Always"},"status":{}}
$ kubectl run a --image=Registry.example:5000/a__b/c-d:V1.2 --dry-run=client -o json
| {
|     "kind": "Pod",
|     "apiVersion": "v1",
|     "metadata": {
|         "name": "a",
|         "labels": {
|             "run": "a"
|         }
|     },
|     "spec": {
|         "containers": [
|             {
|                 "name": "a",
|                 "image": "Registry.example:5000/a__b/c-d:V1.2",
|                 "resources": {}
|             }
|         ],
|         "restartPolicy": "Always",
|         "dnsPolicy": "ClusterFirst"
|     },
|     "status": {}
| }
$ kubectl run a --image=a:b:c
! error: Invalid image name "a:b:c": invalid reference format
? 1
$ kubectl run a --image=a//b
! error: Invalid image name "a//b": invalid reference format
? 1
$ kubectl run e --image=x --expose --port=80 -l a=b
| service/e created
| pod/e created
$ kubectl run f --image=x --expose --port=80 --dry-run=server -o name
| service/f
| pod/f
$ kubectl get svc e -o jsonpath='{.metadata.labels} {.spec.selector} {.metadata.managedFields[*].manager}'
| {"a":"b"} {"a":"b"} kubectl-run
\ no newline
