# Endpoints: defaults, validation, warnings, the table and the description.
$ cat > ep.yaml <<'EOF'
> apiVersion: v1
> kind: Endpoints
> metadata: {name: db}
> subsets:
> - addresses: [{ip: 192.0.2.9}, {ip: 192.0.2.1, hostname: one}]
>   notReadyAddresses: [{ip: 192.0.2.7}]
>   ports: [{name: sql, port: 5432}, {name: admin, port: 80, protocol: UDP}]
> - addresses: [{ip: "2001:db8::1"}]
>   ports: [{port: 1}]
> EOF
$ k apply -f ep.yaml
| endpoints/db created
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k get ep db -o yaml --show-managed-fields
| apiVersion: v1
| kind: Endpoints
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Endpoints","metadata":{"annotations":{},"name":"db","namespace":"default"},"subsets":[{"addresses":[{"ip":"192.0.2.9"},{"hostname":"one","ip":"192.0.2.1"}],"notReadyAddresses":[{"ip":"192.0.2.7"}],"ports":[{"name":"sql","port":5432},{"name":"admin","port":80,"protocol":"UDP"}]},{"addresses":[{"ip":"2001:db8::1"}],"ports":[{"port":1}]}]}
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:subsets: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: db
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| subsets:
| - addresses:
|   - ip: 192.0.2.9
|   - hostname: one
|     ip: 192.0.2.1
|   notReadyAddresses:
|   - ip: 192.0.2.7
|   ports:
|   - name: sql
|     port: 5432
|     protocol: TCP
|   - name: admin
|     port: 80
|     protocol: UDP
| - addresses:
|   - ip: 2001:db8::1
|   ports:
|   - port: 1
|     protocol: TCP
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k apply -f ep.yaml
| endpoints/db configured
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k get ep db
| NAME   ENDPOINTS                                                AGE
| db     192.0.2.9:5432,192.0.2.1:5432,192.0.2.9:80 + 2 more...   <age>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k describe ep db
| Name:         db
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Subsets:
|   Addresses:          192.0.2.9,192.0.2.1
|   NotReadyAddresses:  192.0.2.7
|   Ports:
|     Name   Port  Protocol
|     ----   ----  --------
|     sql    5432  TCP
|     admin  80    UDP
|
|   Addresses:          2001:db8::1
|   NotReadyAddresses:  <none>
|   Ports:
|     Name     Port  Protocol
|     ----     ----  --------
|     <unset>  1     TCP
|
| Events:  <none>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k patch ep db -p '{"subsets":[{"addresses":[{"ip":"2001:db8::1"},{"ip":"192.0.2.1"}],"ports":[{"port":1}]}]}' && k get ep db
| endpoints/db patched
| NAME   ENDPOINTS                     AGE
| db     [2001:db8::1]:1,192.0.2.1:1   <age>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k patch ep db -p '{"subsets":[{"addresses":[{"ip":"192.0.2.1"},{"ip":"192.0.2.2"},{"ip":"192.0.2.3"},{"ip":"192.0.2.4"}]}]}' && k get ep db && k describe ep db
| endpoints/db patched
| NAME   ENDPOINTS                                   AGE
| db     192.0.2.1,192.0.2.2,192.0.2.3 + 1 more...   <age>
| Name:         db
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Subsets:
|   Addresses:          192.0.2.1,192.0.2.2,192.0.2.3,192.0.2.4
|   NotReadyAddresses:  <none>
|
| Events:  <none>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k patch ep db -p '{"subsets":[{"notReadyAddresses":[{"ip":"192.0.2.1"}],"ports":[{"port":1}]}]}' && k get ep db && k describe ep db
| endpoints/db patched
| NAME   ENDPOINTS   AGE
| db                 <age>
| Name:         db
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Subsets:
|   Addresses:          <none>
|   NotReadyAddresses:  192.0.2.1
|   Ports:
|     Name     Port  Protocol
|     ----     ----  --------
|     <unset>  1     TCP
|
| Events:  <none>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k patch ep db -p '{"subsets":null}' && k get ep db && k describe ep db
| endpoints/db patched
| NAME   ENDPOINTS   AGE
| db     <none>      <age>
| Name:         db
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Subsets:
| Events:  <none>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k patch ep db -p '{"subsets":[{"ports":[{"port":0},{"port":2,"name":"A","protocol":"x","appProtocol":"a b"}]}]}'
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! The Endpoints "db" is invalid: 
! * subsets[0]: Required value: must specify `addresses` or `notReadyAddresses`
! * subsets[0].ports[0].name: Required value
! * subsets[0].ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive
! * subsets[0].ports[1].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * subsets[0].ports[1].protocol: Unsupported value: "x": supported values: "SCTP", "TCP", "UDP"
! * subsets[0].ports[1].appProtocol: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
? 1
$ k patch ep db -p '{"subsets":[{"addresses":[{"ip":"x"},{"ip":"127.0.0.1"},{"ip":"0.0.0.0"},{"ip":"169.254.0.1"},{"ip":"224.0.0.1"},{"ip":"192.0.2.1","hostname":"A","nodeName":"B"}],"notReadyAddresses":[{}]}]}'
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! The Endpoints "db" is invalid: 
! * subsets[0].addresses[0].ip: Invalid value: "x": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
! * subsets[0].addresses[0].ip: Invalid value: "x": must be a valid IP address
! * subsets[0].addresses[1].ip: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
! * subsets[0].addresses[2].ip: Invalid value: "0.0.0.0": may not be unspecified (0.0.0.0)
! * subsets[0].addresses[3].ip: Invalid value: "169.254.0.1": may not be in the link-local range (169.254.0.0/16, fe80::/10)
! * subsets[0].addresses[4].ip: Invalid value: "224.0.0.1": may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)
! * subsets[0].addresses[5].hostname: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * subsets[0].addresses[5].nodeName: Invalid value: "B": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * subsets[0].notReadyAddresses[0].ip: Invalid value: "": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
! * subsets[0].notReadyAddresses[0].ip: Invalid value: "": must be a valid IP address
? 1
$ k patch ep db -p '{"subsets":[{"addresses":[{"ip":"192.0.2.01"},{"ip":"2001:DB8::1"}]}]}'
| endpoints/db patched
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! Warning: subsets[0].addresses[0].ip: non-standard IP address "192.0.2.01" will be considered invalid in a future Kubernetes release: use "192.0.2.1"
! Warning: subsets[0].addresses[1].ip: IPv6 address "2001:DB8::1" should be in RFC 5952 canonical format ("2001:db8::1")
$ k create service clusterip db --tcp=5432 && k apply -f ep.yaml && k describe svc db | grep Endpoints
| service/db created
| endpoints/db configured
| Endpoints:                <none>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ k get ep
| NAME   ENDPOINTS                                                AGE
| db     192.0.2.9:5432,192.0.2.1:5432,192.0.2.9:80 + 2 more...   <age>
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
