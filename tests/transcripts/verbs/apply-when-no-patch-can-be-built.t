# A three-way patch that cannot be worked out is reported once for each schema that kubectl tries.
$ echo '{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: None, ports: [{port: 80}]}}' > web.yaml && kubectl apply -f web.yaml
| service/web created
$ sed 's/port: 80/name: http/' web.yaml | kubectl apply -f - 2>&1 | grep -v '^{'
| warning: error calculating patch from openapi v3 spec: map: map[name:http] does not contain declared merge key: port
| warning: error calculating patch from openapi spec: map: map[name:http] does not contain declared merge key: port
| error: error when applying patch:
|
| to:
| Resource: "/v1, Resource=services", GroupVersionKind: "/v1, Kind=Service"
| Name: "web", Namespace: "default"
| for: "STDIN": error when patching "STDIN": creating patch with:
| original:
|
| modified:
|
| current:
|
| for: map: map[name:http] does not contain declared merge key: port
$ sed 's/port: 80/name: http/' web.yaml | kubectl diff -f - 2>&1 | grep -v '^{'
| warning: error calculating patch from openapi v3 spec: map: map[name:http] does not contain declared merge key: port
| warning: error calculating patch from openapi spec: map: map[name:http] does not contain declared merge key: port
| error: error when patching "STDIN": creating patch with:
| original:
|
| modified:
|
| current:
|
| for: map: map[name:http] does not contain declared merge key: port
$ sed 's/spec: {/spec: {typo: {a: [1]}, /' web.yaml > typo.yaml && kubectl apply -f typo.yaml --validate=false
| service/web configured
$ sed 's/a: .1./a: [2]/' typo.yaml | kubectl apply -f - --validate=false 2>&1 | grep -v '^{'
| warning: error calculating patch from openapi v3 spec: unable to find api field "typo"
| warning: error calculating patch from openapi spec: unable to find api field "typo" in io.k8s.api.core.v1.ServiceSpec
| error: error when applying patch:
|
| to:
| Resource: "/v1, Resource=services", GroupVersionKind: "/v1, Kind=Service"
| Name: "web", Namespace: "default"
| for: "STDIN": error when patching "STDIN": creating patch with:
| original:
|
| modified:
|
| current:
|
| for: unable to find api field in struct ServiceSpec for the json field "typo"
$ kubectl apply -f typo.yaml --validate=false 2>&1 | grep -v '^{'
| service/web configured
$ kubectl apply -f web.yaml 2>&1 | grep -v '^{'
| service/web configured
$ sed 's/.{port: 80}./[80]/' web.yaml | kubectl apply -f - 2>&1 | grep -v '^{'
| warning: error calculating patch from openapi v3 spec: list element types are not identical: [[map[port:80 protocol:TCP targetPort:80]] [80]]
| warning: error calculating patch from openapi spec: list element types are not identical: [[map[port:80 protocol:TCP targetPort:80]] [80]]
| error: error when applying patch:
|
| to:
| Resource: "/v1, Resource=services", GroupVersionKind: "/v1, Kind=Service"
| Name: "web", Namespace: "default"
| for: "STDIN": error when patching "STDIN": creating patch with:
| original:
|
| modified:
|
| current:
|
| for: list element types are not identical: [[map[port:80 protocol:TCP targetPort:80]] [80]]
$ sed 's/.{port: 80}./{port: 80}/' web.yaml | kubectl apply -f - 2>&1 | grep -v '^{'
| The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"v1\",\"kind\":\"Service\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"default\"},\"spec\":{\"clusterIP\":\"None\",\"ports\":{\"port\":80}}}\n]] spec:map[ports:map[port:80]]]": cannot restore slice from map
