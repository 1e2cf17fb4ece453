// Stand-ins for the little of Unity's documented API that the logger uses. They are not Unity.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class AsyncOperation { }
    public class Coroutine { }

    public class WaitForSecondsRealtime
    {
        public WaitForSecondsRealtime(float time) { StandIn.Waits.Add(time); }
    }

    public static class Debug
    {
        public static void LogWarning(object message) { Console.WriteLine("warning " + message); }
        public static void LogException(Exception exception) { Console.WriteLine("exception " + exception.Message); }
    }

    public class MonoBehaviour
    {
        public bool isActiveAndEnabled { get { return true; } }
        public void StopAllCoroutines() { StandIn.Running.Clear(); }

        public Coroutine StartCoroutine(IEnumerator routine)
        {
            if (routine.MoveNext()) StandIn.Running.Add(routine); // Unity too runs it at once, to its first yield
            return new Coroutine();
        }
    }

    public class WWWForm
    {
        internal readonly List<string> pairs = new List<string>();
        public void AddField(string fieldName, string value) { pairs.Add(fieldName + "=" + Uri.EscapeDataString(value)); }
    }

    // Flat objects alone. It is stricter than Unity: a field that the reply lacks is an error.
    public static class JsonUtility
    {
        const string Quoted = @"""(?:[^""\\]|\\.)*""";

        public static T FromJson<T>(string json)
        {
            T made = Activator.CreateInstance<T>();
            foreach (var field in typeof(T).GetFields())
            {
                Match found = Regex.Match(json, "\"" + field.Name + @""":\s*(" + Quoted + @"|\[[^\]]*\]|[^,}]+)");
                if (!found.Success) throw new ArgumentException("The reply has no " + field.Name);
                string text = found.Groups[1].Value;
                string[] texts = Regex.Matches(text, Quoted).Cast<Match>()
                    .Select(each => Regex.Unescape(each.Value.Substring(1, each.Length - 2))).ToArray();
                if (text == "null") continue;
                if (field.FieldType == typeof(string[])) field.SetValue(made, texts);
                else if (field.FieldType == typeof(string)) field.SetValue(made, texts[0]);
                else field.SetValue(made, Convert.ChangeType(text, field.FieldType, CultureInfo.InvariantCulture));
            }
            return made;
        }
    }

    // For the test: the frame loop, and a network that loses replies.
    public static class StandIn
    {
        public static readonly List<IEnumerator> Running = new List<IEnumerator>();
        public static readonly List<float> Waits = new List<float>();
        public static readonly List<string> Bodies = new List<string>();
        public static int RepliesToLose;

        public static void RunFrames()
        {
            while (Running.Count > 0)
                foreach (var routine in Running.ToArray())
                    if (!routine.MoveNext()) Running.Remove(routine);
        }
    }
}

namespace UnityEngine.Networking
{
    public class UnityWebRequestAsyncOperation : AsyncOperation { }
    public class DownloadHandler { public string text { get; internal set; } }

    public class UnityWebRequest : IDisposable
    {
        public enum Result { InProgress, Success, ConnectionError, ProtocolError, DataProcessingError }

        public int timeout { get; set; }
        public Result result { get; private set; }
        public long responseCode { get; private set; }
        public string error { get; private set; }
        public DownloadHandler downloadHandler { get; private set; }

        Uri uri;
        string body;
        WebHeaderCollection headers = new WebHeaderCollection();

        public static UnityWebRequest Post(string uri, WWWForm formData)
        {
            return new UnityWebRequest { uri = new Uri(uri), body = string.Join("&", formData.pairs) };
        }

        public string GetResponseHeader(string name) { return headers[name]; }
        public void Dispose() { downloadHandler = null; }

        public UnityWebRequestAsyncOperation SendWebRequest()
        {
            StandIn.Bodies.Add(body);
            var request = (HttpWebRequest)WebRequest.Create(uri);
            request.Method = "POST";
            request.ContentType = "application/x-www-form-urlencoded";
            request.Proxy = null;
            request.KeepAlive = request.ServicePoint.Expect100Continue = false;
            request.Timeout = timeout * 1000;
            byte[] bytes = Encoding.UTF8.GetBytes(body);
            using (Stream stream = request.GetRequestStream()) stream.Write(bytes, 0, bytes.Length);
            WebResponse response;
            try { response = request.GetResponse(); }
            catch (WebException refused) when (refused.Response != null) { response = refused.Response; }
            using (response)
            {
                downloadHandler = new DownloadHandler { text = "" };
                if (StandIn.RepliesToLose > 0)
                {
                    StandIn.RepliesToLose--;
                    result = Result.ConnectionError;
                    error = "Request timeout";
                    return new UnityWebRequestAsyncOperation();
                }
                downloadHandler.text = new StreamReader(response.GetResponseStream()).ReadToEnd();
                headers = response.Headers;
                responseCode = (int)((HttpWebResponse)response).StatusCode;
                result = responseCode < 400 ? Result.Success : Result.ProtocolError;
                error = responseCode < 400 ? null : "HTTP/1.1 " + responseCode;
            }
            return new UnityWebRequestAsyncOperation();
        }
    }
}
