// Reports a game's results to Pathloom. Put it on a GameObject that lives as long as the game, and set site and token.
//
//     logger.Heartbeat(pulse => Debug.Log(pulse.class_name), Debug.LogWarning);
//     logger.NextTask(advice => Show(advice.next_task));
//     logger.Log("costs-1", true, attempts: 1, help: false, done: advice => Show(advice.next_task));
//
// Written for Unity 2020.2 or later. It was compiled and run with Mono against stand-ins, and not run in Unity.
// MIT licence, as Pathloom.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using UnityEngine;
using UnityEngine.Networking;

public class PathloomLogger : MonoBehaviour
{
    [Tooltip("Such as https://learn.example.edu")]
    public string site = "";
    [Tooltip("Set it while the game runs: a token saved in a scene goes to everybody who gets the game.")]
    public string token = "";
    [Tooltip("The student's username. Only a class's token needs it.")]
    public string sid = "";
    public int tries = 6;
    public float firstWaitSeconds = 1;
    public int timeoutSeconds = 15;

    [Serializable]
    public class Advice
    {
        public string[] weak;
        public string next_task, next_concept, concept, band, message;
        public float next_diff, mastery;
        public int next_level;
        public bool finished;
    }

    [Serializable]
    public class Pulse
    {
        public bool ok;
        public string class_name, sid;
    }

    [Serializable]
    public class Refusal
    {
        public string detail;
    }

    class Call
    {
        public string url;
        public WWWForm form;
        public int tries;
        public Action<string> read, failed;
    }

    readonly Queue<Call> waiting = new Queue<Call>();
    bool sending;

    // Wait for 0 before the game quits: what has not been sent is lost.
    public int Pending { get { return waiting.Count; } }

    public void Log(string tid, bool correct, int attempts = 1, bool help = false,
        Action<Advice> done = null, Action<string> failed = null)
    {
        Log(tid, correct ? 1f : 0f, attempts, help, done, failed);
    }

    // A score runs from 0 to 1.
    public void Log(string tid, float score, int attempts = 1, bool help = false,
        Action<Advice> done = null, Action<string> failed = null)
    {
        var form = new WWWForm();
        form.AddField("tid", tid ?? "");
        form.AddField("correct", score.ToString("0.####", CultureInfo.InvariantCulture));
        form.AddField("attempts", attempts.ToString(CultureInfo.InvariantCulture));
        form.AddField("help", help ? "1" : "0");
        form.AddField("idempotency_key", Guid.NewGuid().ToString("N")); // every try sends it, so it counts once
        Enqueue("/log", form, tries, done, failed);
    }

    public void NextTask(Action<Advice> done, Action<string> failed = null)
    {
        Enqueue("/next-task", new WWWForm(), tries, done, failed);
    }

    public void Heartbeat(Action<Pulse> done = null, Action<string> failed = null)
    {
        Enqueue("/heartbeat", new WWWForm(), 1, done, failed);
    }

    void Enqueue<T>(string path, WWWForm form, int allowed, Action<T> done, Action<string> failed)
    {
        // As a field and not a header, so that a browser needs no preflight and the teacher sees a refused origin.
        form.AddField("token", token ?? "");
        form.AddField("sid", sid ?? "");
        var call = new Call { url = site.Trim().TrimEnd('/') + path, form = form, tries = allowed };
        call.failed = failed ?? (cause => Debug.LogWarning("Pathloom: " + cause));
        call.read = json =>
        {
            T reply = JsonUtility.FromJson<T>(json);
            if (done != null) done(reply);
        };
        waiting.Enqueue(call);
        OnEnable();
    }

    void OnEnable()
    {
        if (!sending && waiting.Count > 0 && isActiveAndEnabled) StartCoroutine(SendAll());
    }

    // The call under way stays in the queue, and is sent again with its key once the logger is back.
    void OnDisable()
    {
        StopAllCoroutines();
        sending = false;
    }

    // One at a time, so that answers arrive in the order given.
    IEnumerator SendAll()
    {
        sending = true;
        for (int tried = 1; waiting.Count > 0; tried++)
        {
            Call call = waiting.Peek();
            long status = 0;
            string json = null, error = null;
            UnityWebRequest request = null;
            AsyncOperation operation = null;
            try
            {
                request = UnityWebRequest.Post(call.url, call.form);
                request.timeout = timeoutSeconds;
                operation = request.SendWebRequest();
            }
            catch (Exception cause) // a malformed address, or http:// where the player settings forbid it
            {
                error = cause.Message;
            }
            using (request)
            {
                if (operation != null)
                {
                    yield return operation;
                    bool whole = request.result != UnityWebRequest.Result.ConnectionError;
                    status = whole ? request.responseCode : 0;
                    error = request.error;
                    // A proxy or a Wi-Fi sign-in page answers in HTML.
                    string type = request.GetResponseHeader("Content-Type") ?? "";
                    if (whole && type.StartsWith("application/json", StringComparison.Ordinal))
                        json = request.downloadHandler.text;
                }
            }
            bool mayPass = operation != null && (status == 0 || status == 408 || status == 429 || status >= 500);
            if (mayPass && tried < call.tries)
            {
                yield return new WaitForSecondsRealtime(firstWaitSeconds * (1 << Math.Min(tried - 1, 5)));
                continue;
            }
            waiting.Dequeue();
            tried = 0;
            Finish(call, status, json, error);
        }
        sending = false;
    }

    static void Finish(Call call, long status, string json, string error)
    {
        try
        {
            if (json == null) call.failed(error ?? "The reply did not come from Pathloom. Check the address.");
            else if (status == 200) call.read(json);
            else call.failed(JsonUtility.FromJson<Refusal>(json).detail);
        }
        catch (Exception fault) // the game's callback must not stop the queue
        {
            Debug.LogException(fault);
        }
    }
}
