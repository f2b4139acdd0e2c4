# A value of the wrong type gets different words from a replace, a strategic patch and server-side apply.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: app
>         image: app:1
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sed 's/replicas: 2/replicas: "2"/' web.yaml > bad.yaml
$ kubectl replace -f bad.yaml
! Error from server (BadRequest): error when replacing "bad.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal string into Go struct field DeploymentSpec.spec.replicas of type int32
? 1
$ kubectl apply --server-side -f bad.yaml
! Error from server: failed to create typed patch object (default/web; apps/v1, Kind=Deployment): .spec.replicas: expected numeric (int or float), got string
? 1
$ kubectl patch deployment web -p '{"spec":{"replicas":"2"}}'
! The request is invalid: patch: Invalid value: "map[spec:map[replicas:2]]": unrecognized type: int32
? 1
$ kubectl patch deployment web -p '{"spec":{"replicas":2.5}}'
! The request is invalid: patch: Invalid value: "map[spec:map[replicas:2.5]]": cannot convert float64 to int32
? 1
$ kubectl patch deployment web -p '{"spec":{"replicas":3000000000}}'
! The Deployment "web" is invalid: spec.replicas: Invalid value: -1294967296: must be greater than or equal to 0
? 1
$ kubectl patch deployment web -p '{"spec":{"strategy":{"type":1}}}'
! The request is invalid: patch: Invalid value: "map[spec:map[strategy:map[type:1]]]": cannot convert int64 to v1.DeploymentStrategyType
? 1
$ kubectl patch deployment web -p '{"spec":{"strategy":"Recreate"}}'
! The request is invalid: patch: Invalid value: "map[spec:map[strategy:Recreate]]": cannot restore struct from: string
? 1
$ kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":true}}}}'
! The request is invalid: patch: Invalid value: "map[spec:map[strategy:map[rollingUpdate:map[maxSurge:true]]]]": json: cannot unmarshal bool into Go value of type int32
? 1
$ sed 's/image: app:1/image: app:1\n        env: [{name: PORT, value: 80}]/' web.yaml > bad.yaml
$ kubectl replace -f bad.yaml
! Error from server (BadRequest): error when replacing "bad.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal number into Go struct field EnvVar.spec.template.spec.containers.env.value of type string
? 1
$ kubectl apply --server-side -f bad.yaml
! Error from server: failed to create typed patch object (default/web; apps/v1, Kind=Deployment): .spec.template.spec.containers[name="app"].env[name="PORT"].value: expected string, got &value.valueUnstructured{Value:80}
? 1
$ sed 's/image: app:1/image: app:1\n        args: --fast/' web.yaml > bad.yaml
$ kubectl replace -f bad.yaml
! Error from server (BadRequest): error when replacing "bad.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal string into Go struct field Container.spec.template.spec.containers.args of type []string
? 1
$ kubectl apply --server-side -f bad.yaml
! Error from server: failed to create typed patch object (default/web; apps/v1, Kind=Deployment): .spec.template.spec.containers[name="app"].args: expected list, got &{--fast}
? 1
$ sed 's/image: app:1/image: app:1\n        resources: {limits: {memory: 1GB}}/' web.yaml > bad.yaml
$ kubectl apply --server-side -f bad.yaml
! Error from server: failed to convert new object (default/web; apps/v1, Kind=Deployment) to proper version: unable to convert unstructured object to apps/v1, Kind=Deployment: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
? 1
$ sed 's/- name: app/- ports: [80]/' web.yaml > bad.yaml
$ kubectl replace -f bad.yaml
! Error from server (BadRequest): error when replacing "bad.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal number into Go struct field Container.spec.template.spec.containers.ports of type v1.ContainerPort
? 1
$ kubectl apply --server-side -f bad.yaml
! Error from server: failed to create typed patch object (default/web; apps/v1, Kind=Deployment): .spec.template.spec.containers[name=""].ports: element 0: associative list with keys may not have non-map elements
? 1
$ printf 'apiVersion: v1\nkind: Secret\nmetadata: {name: key}\ndata: {a: not base64}\n' > bad.yaml
$ kubectl create -f bad.yaml
! Error from server (BadRequest): error when creating "bad.yaml": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 3
? 1
$ kubectl apply --server-side -f bad.yaml
! Error from server: failed to convert new object (default/key; /v1, Kind=Secret) to proper version: unable to convert unstructured object to /v1, Kind=Secret: error decoding from json: illegal base64 data at input byte 3
? 1
