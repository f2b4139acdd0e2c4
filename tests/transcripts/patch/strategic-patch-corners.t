# Directives in odd places, lists of the wrong type, and duplicates.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   selector: {matchLabels: {app: web}}
>   template:
>     metadata: {labels: {app: web}}
>     spec:
>       containers:
>       - name: app
>         image: app:1
>         env: [{name: A, value: a}, {name: B, value: b}]
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/env":[],"env":[{"name":"C"},{"name":"D"}]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"A","value":"a"},{"name":"B","value":"b"},{"name":"D"},{"name":"C"}]
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/env":[{"name":"A"}],"env":null}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: expected a []interface {}, but received a %!s(<nil>)
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/env":"A"}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: expected a []interface {}, but received a string
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/env":[{"value":"a"}]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: map: map[value:a] does not contain declared merge key: name
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/args":["x"],"args":["x"]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"A","value":"a"},{"name":"B","value":"b"}]
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$setElementOrder/nope":["x"]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: unable to find api field in struct Container for the json field "nope"
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"name":"C","value":"1"},{"name":"A","value":null},{"name":"C","value":"2"}]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"C","value":"2"},{"name":"A"},{"name":"B","value":"b"}]
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"$patch":"replace"},{"name":"C"},{"name":"D"},{"name":"C","value":"2"}]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"C"},{"name":"C","value":"2"},{"name":"D"}]
! Warning: spec.template.spec.containers[0].env[1]: hides previous definition of "C", which may be dropped when using apply
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[null]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: list element types are not identical: [[map[name:A value:a] map[name:B value:b]] [<nil>]]
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[[]]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: list element types are not identical: [[map[name:A value:a] map[name:B value:b]] [[]]]
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","env":[{"name":null}]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! The Deployment "web" is invalid: spec.template.spec.containers[0].env[0].name: Required value
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$deleteFromPrimitiveList/env":["A"]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
! Error from server: list element types are not identical: [[map[name:A value:a] map[name:B value:b]] [A]]
? 1
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","$deleteFromPrimitiveList/env":[{"name":"C"}]}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"C"},{"name":"A","value":"a"},{"name":"B","value":"b"}]
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"containers":[{"name":"new","image":"x","env":[{"name":"Z","$patch":"delete"}],"args":null}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"Z"}]
! Warning: unknown field "spec.template.spec.containers[0].env[0].$patch"
$ kubectl patch deployment web --dry-run=server -p '{"spec":{"template":{"spec":{"tolerations":[{"$patch":"replace"},{"key":"a"}]}}}}' -o jsonpath='{.spec.template.spec.containers[0].env}{"\n"}'
| [{"name":"A","value":"a"},{"name":"B","value":"b"}]
