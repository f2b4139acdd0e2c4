# What status, history, undo and wait say while nothing acts on an object.
$ kubectl create deploy web --image=nginx --replicas=3 && kubectl create job j --image=a
| deployment.apps/web created
| job.batch/j created
$ kubectl rollout restart
! error: required resource not specified
? 1
$ kubectl rollout restart deploy -l nope
! No resources found in default namespace.
$ kubectl rollout pause deploy -l nope
! No resources found in default namespace.
$ kubectl rollout pause job/j
! error: jobs.batch "j" pausing is not supported
? 1
$ kubectl rollout status job/j
! error: no status viewer has been implemented for Job.batch
? 1
$ kubectl rollout status deploy/web --timeout=1s
| Waiting for deployment spec update to be observed...
! error: timed out waiting for the condition
? 1
$ kubectl rollout status deploy/web -w=false
| Waiting for deployment spec update to be observed...
$ kubectl rollout status deploy/web --revision=3
! error: desired revision (3) is different from the running revision (0)
? 1
$ kubectl rollout history deploy/web
| deployment.apps/web 
| No rollout history found.
$ kubectl rollout history deploy/web --revision=3
| deployment.apps/web with revision #3
| No rollout history found.
$ kubectl rollout history job/j
! error: no history viewer has been implemented for "Job.batch"
? 1
$ kubectl rollout undo deploy/web
! error: no rollout history found for deployment "web"
? 1
$ kubectl rollout undo deploy/web --to-revision=4
! error: unable to find specified revision 4 in history
? 1
$ kubectl patch deploy web --subresource=status --type=merge -p '{"status":{"observedGeneration":1,"replicas":3,"updatedReplicas":3,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"False"}]}}'
| deployment.apps/web patched
$ kubectl rollout status deploy/web -w=false
| Waiting for deployment "web" rollout to finish: 1 of 3 updated replicas are available...
$ kubectl wait deploy/web --for=condition=available=false
| deployment.apps/web condition met
$ kubectl wait deploy/web
! error: unrecognized condition: ""
? 1
$ kubectl wait --for=delete deploy/nope
$ kubectl wait --for=delete deploy/web --timeout=1s
! error: timed out waiting for the condition on deployments/web
? 1
$ kubectl wait --for=create deploy/web
| deployment.apps/web condition met
$ kubectl wait --for=create deploy/nope --timeout=1s
! error: timed out waiting for the condition
? 1
$ kubectl wait --for=condition=Available deploy/web --timeout=0
! error: condition not met for deployments/web
? 1
$ kubectl wait --for=condition=Available deploy/nope
! Error from server (NotFound): deployments.apps "nope" not found
? 1
$ kubectl wait --for=condition=Available deploy -l nope
! error: no matching resources found
? 1
$ kubectl wait --for='jsonpath={.spec.replicas}=3' deploy/web
| deployment.apps/web condition met
$ kubectl wait --for='jsonpath={.status.conditions[?(@.type=="Available")].status}=False' deploy/web -o name
| deployment.apps/web
$ kubectl wait --for='jsonpath={.spec}=1' deploy/web
! error: jsonpath leads to a nested object or list which is not supported
? 1
