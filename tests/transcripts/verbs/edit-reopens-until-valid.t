# An invalid edit opens again with the faults on top, and saving it unchanged gives up.
$ kubectl create configmap app --from-literal=mode=slow
| configmap/app created
$ KUBE_EDITOR=cat kubectl edit cm app
| # Please edit the object below. Lines beginning with a '#' will be ignored,
| # and an empty file will abort the edit. If an error occurs while saving this file will be
| # reopened with the relevant failures.
| #
| apiVersion: v1
| data:
|   mode: slow
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   name: app
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
! Edit cancelled, no changes made.
$ KUBE_EDITOR="sed -i 's/^  mode:/  bad key:/'" kubectl edit cm app
! error: configmaps "app" is invalid
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i -e 's/^  bad key:/  mended:/' -e 's/^  mode:/  bad key:/'" kubectl edit cm app --output-patch
| Patch: {"data":{"bad key":"slow","mode":null}}
| Patch: {"data":{"mended":"slow","mode":null}}
| configmap/app edited
! error: configmaps "app" is invalid
$ KUBE_EDITOR="sed -i 's/: slow/: [slow/'" kubectl edit cm app
! error: configmaps "app" is invalid
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i 's/: slow/: [slow/'" kubectl edit cm app --validate=false
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i 's/: slow/: 1/'" kubectl edit cm app
! error: configmaps "app" is invalid
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i 's/^data/dta/'" kubectl edit cm app --validate=warn --output-patch
| Patch: {"data":null,"dta":{"mended":"slow"}}
| configmap/app edited
! Warning: unknown field "dta"
$ KUBE_EDITOR="sed -i 's/name: app/name: other/'" kubectl edit cm app
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: At least one of apiVersion, kind and name was changed
? 1
$ KUBE_EDITOR="sed -i 's/^kind: .*/kind: Foo/'" kubectl edit cm app
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i 's/namespace: .*/namespace: other/'" kubectl edit cm app
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: the namespace from the provided object "other" does not match the namespace "default". You must pass '--namespace=other' to perform this operation.
? 1
$ KUBE_EDITOR="sed -i 's/resourceVersion: .*/resourceVersion: \"1\"/'" kubectl edit cm app
! error: configmaps "app" could not be patched: Operation cannot be fulfilled on configmaps "app": the object has been modified; please apply your changes to the latest version and try again
! You can run `kubectl replace -f /tmp/kubectl-edit-<n>.yaml` to try this update again.
? 1
$ KUBE_EDITOR="sed -i '/uid:/d'" kubectl edit cm app 2>&1 | grep -o -E '^error: no original.{60}'
| error: no original object found for &unstructured.Unstructured{Object:map[stri
$ KUBE_EDITOR="sed -i '/^[^#]/d'" kubectl edit cm app
! error: configmaps "app" is invalid
! A copy of your changes has been stored to "/tmp/kubectl-edit-<n>.yaml"
! error: Edit cancelled, no valid changes were saved.
? 1
$ KUBE_EDITOR="sed -i '/^[^#]/d'" kubectl edit cm app --validate=false
! Edit cancelled, saved file was empty.
$ KUBE_EDITOR=false kubectl edit cm app
! error: there was a problem with the editor "false"
? 1
$ KUBE_EDITOR=no-such-editor kubectl edit cm app
! error: unable to launch the editor "no-such-editor"
? 1
