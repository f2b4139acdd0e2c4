# A list item with no key cannot be tracked, so its object loses all owners and refuses server-side apply.
$ echo '{"apiVersion":"v1","kind":"ServiceAccount","metadata":{"name":"a"},"secrets":[{}]}' > a.json
$ k create -f a.json -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
| [{}] 
\ no newline
$ k delete sa a; k apply --server-side -f a.json -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
| serviceaccount "a" deleted from default namespace
! Error from server: failed to create typed patch object (default/a; /v1, Kind=ServiceAccount): .secrets: element 0: associative list with keys has an element that omits all key fields ["name"] (and doesn't have default values for any key fields)
? 1
$ k create sa b
| serviceaccount/b created
$ k patch sa b --type=merge -p '{"secrets":[{}]}' -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
| [{}] 
\ no newline
$ k label sa b a=b -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
| [{}] 
\ no newline
$ echo '{"apiVersion":"v1","kind":"ServiceAccount","metadata":{"name":"b","labels":{"c":"d"}}}' | k apply --server-side -f - -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
! Error from server: failed to create manager for existing fields: failed to convert new object (default/b; /v1, Kind=ServiceAccount) to smd typed: .secrets: element 0: associative list with keys has an element that omits all key fields ["name"] (and doesn't have default values for any key fields)
? 1
$ k create sa c
| serviceaccount/c created
$ k patch sa c --type=merge -p '{"secrets":[{"namespace":"x"},{"name":"y"}]}' -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
| [{},{"name":"y"}] 
\ no newline
$ k patch sa c --type=merge -p '{"secrets":[{"name":"y"}]}' -o jsonpath='{.secrets} {.metadata.managedFields}' --show-managed-fields
| [{"name":"y"}] 
\ no newline
