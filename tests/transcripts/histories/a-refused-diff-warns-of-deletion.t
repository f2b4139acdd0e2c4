# A diff warns of a deletion under way even when its dry run is refused.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Service"
> metadata:
>   finalizers: ["example.com/a","example.com/c"]
>   name: "web99"
> spec:
>   ports:
>     - {"name":"http","port":80}
>     - {"name":"tls","port":443,"targetPort":8443}
> EOF
$ kubectl apply -f alice.yaml
| service/web99 created
$ kubectl delete service web99 --wait=false
| service "web99" deleted from default namespace
$ kubectl patch service web99 --type=json -p '[{"op":"remove","path":"/metadata/finalizers/1"}]'
| service/web99 patched
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "Service"
> metadata:
>   finalizers: ["example.com/a","example.com/c"]
>   name: "web99"
>   labels: {"team":"c","example.com/stage":"b"}
> spec:
>   ports:
>     - {"name":"http","port":80}
> EOF
$ kubectl diff -f carol.yaml
! Warning: Detected changes to resource web99 which is currently being deleted.
! The Service "web99" is invalid: metadata.finalizers: Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{"example.com/c"}
? 2
