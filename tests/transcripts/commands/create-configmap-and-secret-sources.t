# Binary files, env files, registry credentials and sources that are refused.
$ printf '\xff\x00' > bin && printf 'A=1\n  B= 2 \nC\n' > e.env && echo '1A=1' > bad.env && printf x > t.crt && mkdir -p d/sub && echo 1 > d/one
$ kubectl create cm b --from-file=bin,d/ --from-literal=a= --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","binaryData":{"bin":"/wA="},"data":{"a":"","one":"1\n"},"kind":"ConfigMap","metadata":{"name":"b"}}
$ C=inherited kubectl create cm b --from-env-file=e.env --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","data":{"A":"1","B":" 2 ","C":"inherited"},"kind":"ConfigMap","metadata":{"name":"b"}}
$ kubectl create cm b --from-env-file=bad.env
! error: "1A" is not a valid key name: a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')
? 1
$ kubectl create cm b --from-env-file=d
! error: env config file cannot be a directory
? 1
$ kubectl create cm b --from-file=k=d
! error: cannot give a key name for a directory path
? 1
$ kubectl create cm b --from-file==a
! error: key name for file path a missing
? 1
$ kubectl create cm b --from-file=a=b=c
! error: key names or file paths cannot contain '='
? 1
$ kubectl create cm b --from-file=bin --from-file=bin
! error: cannot add key "bin", another key by that name already exists in BinaryData for ConfigMap "b"
? 1
$ kubectl create cm b --from-literal='a b=1'
! error: "a b" is not a valid key name for a ConfigMap: a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
? 1
$ kubectl create cm b --save-config --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"ConfigMap\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"b\"}}\n"},"name":"b"}}
$ kubectl create secret generic b --from-literal='a b=1'
! error: "a b" is not valid key name for a Secret a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
? 1
$ kubectl create secret generic b --from-literal=a=1 --from-literal=a=1
! error: cannot add key a, another key by that name already exists
? 1
$ kubectl create secret generic b --from-literal=a= --type=x --dry-run=client -o json
| {
|     "kind": "Secret",
|     "apiVersion": "v1",
|     "metadata": {
|         "name": "b"
|     },
|     "data": {
|         "a": ""
|     },
|     "type": "x"
| }
$ kubectl create secret tls b
! error: key and cert must be specified
? 1
$ kubectl create secret tls b --cert=nope --key=nope
! error: Cannot read file nope, open nope: no such file or directory
? 1
$ kubectl create secret tls b --cert=t.crt --key=t.crt
! error: tls: failed to find any PEM data in certificate input
? 1
$ kubectl create secret docker-registry b
! error: either --from-file or the combination of --docker-username, --docker-password and --docker-server is required
? 1
$ kubectl create secret docker-registry b --docker-username=u --docker-password=p --docker-email=e --docker-server=example.com -o yaml
| apiVersion: v1
| data:
|   .dockerconfigjson: eyJhdXRocyI6eyJleGFtcGxlLmNvbSI6eyJ1c2VybmFtZSI6InUiLCJwYXNzd29yZCI6InAiLCJlbWFpbCI6ImUiLCJhdXRoIjoiZFRwdyJ9fX0=
| kind: Secret
| metadata:
|   creationTimestamp: "<time>"
|   name: b
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: kubernetes.io/dockerconfigjson
$ kubectl create secret docker-registry c --from-file=t.crt --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","data":{".dockerconfigjson":"eA=="},"kind":"Secret","metadata":{"name":"c"},"type":"kubernetes.io/dockerconfigjson"}
